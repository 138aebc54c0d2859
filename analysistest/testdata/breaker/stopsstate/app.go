// The loop asks the breaker for its state.
package app

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var guard = gobreaker.NewCircuitBreaker[[]byte](gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }})

func Load(ctx context.Context) (body []byte, err error) {
	for range 3 {
		body, err = guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
		if err == nil || guard.State() == gobreaker.StateOpen {
			break
		}
		backend.Pause()
	}
	return body, err
}
