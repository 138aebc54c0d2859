// One breaker serves a whole loop of calls.
package app

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var settings = gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }}

func Load(ctx context.Context, addresses []string) {
	guard := gobreaker.NewCircuitBreaker[[]byte](settings)
	for _, address := range addresses {
		guard.Execute(func() ([]byte, error) { return backend.Get(ctx, address) })
	}
}
