// The function that makes the call makes the breaker.
package app

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var settings = gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }}

func Load(ctx context.Context) ([]byte, error) {
	guard := gobreaker.NewCircuitBreaker[[]byte](settings) // want `breaker/percall`
	return guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
}
