// A 5xx is an error.
package app

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var guard = gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{})

func Load(ctx context.Context) ([]byte, error) {
	return guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
}
