// The dependency is behind a breaker.
package app

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var guard = gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{})

func Load(ctx context.Context) ([]byte, error) {
	return retry.DoWithData(func() ([]byte, error) {
		return guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
	})
}
