// A loop goes on while the breaker is open.
package app

import (
	"context"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

type Stock struct {
	Guard *gobreaker.CircuitBreaker[[]byte]
}

func (s *Stock) Load(ctx context.Context) (body []byte, err error) {
	for range 3 { // want `breaker/retried`
		if body, err = s.Guard.Execute(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") }); err == nil {
			break
		}
		backend.Pause()
	}
	return body, err
}
