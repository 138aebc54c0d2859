// A map keeps one breaker for each host.
package app

import (
	"context"
	"sync"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var settings = gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }}
var guards sync.Map

func Load(ctx context.Context, host string) ([]byte, error) {
	guard, _ := guards.LoadOrStore(host, gobreaker.NewCircuitBreaker[[]byte](settings))
	return guard.(*gobreaker.CircuitBreaker[[]byte]).Execute(func() ([]byte, error) { return backend.Get(ctx, host) })
}
