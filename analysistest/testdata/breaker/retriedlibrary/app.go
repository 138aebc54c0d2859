// A library goes on while the breaker is open.
package app

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var guard = gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }})

func Load(ctx context.Context) ([]byte, error) {
	return retry.DoWithData(func() ([]byte, error) { // want `breaker/retried`
		return guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
	})
}
