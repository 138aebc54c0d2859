// The volume comes from configuration.
package app

import "github.com/sony/gobreaker/v2"

func New(least uint32, ratio float64) *gobreaker.CircuitBreaker[int] {
	return gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: func(c gobreaker.Counts) bool {
		return c.Requests >= least && float64(c.TotalFailures)/float64(c.Requests) >= ratio
	}})
}
