// The settings come from unknown code.
package app

import "github.com/sony/gobreaker/v2"

func New(settings gobreaker.Settings) *gobreaker.CircuitBreaker[int] {
	return gobreaker.NewCircuitBreaker[int](settings)
}
