// A handler builds the client, and so the breaker, for each request.
package app

import (
	"net/http"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var settings = gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }}

type stock struct {
	guard *gobreaker.CircuitBreaker[[]byte]
}

func newStock() stock {
	return stock{gobreaker.NewCircuitBreaker[[]byte](settings)} // want `breaker/percall`
}

func Handle(w http.ResponseWriter, r *http.Request) {
	newStock().guard.Execute(func() ([]byte, error) { return backend.Get(r.Context(), "https://api.example/orders") })
}
