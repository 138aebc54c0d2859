// The handler's closure keeps the breaker.
package app

import (
	"net/http"

	"github.com/sony/gobreaker/v2"

	"cases/stub/backend"
)

var settings = gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures > 9 }}

func Handler() http.HandlerFunc {
	guard := gobreaker.NewCircuitBreaker[[]byte](settings)
	return func(w http.ResponseWriter, r *http.Request) {
		guard.Execute(func() ([]byte, error) { return backend.Get(r.Context(), "https://api.example/orders") })
	}
}
