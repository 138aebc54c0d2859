// The trip condition is the library's.
package app

import (
	"context"
	"time"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var guard = gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{Name: "stock", Timeout: 30 * time.Second, MaxRequests: 20}) // want `breaker/defaults`

func Load(ctx context.Context) ([]byte, error) {
	return guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
}
