// A minimum volume of 3.
package app

import "github.com/sony/gobreaker/v2"

func trip(least uint32) func(gobreaker.Counts) bool {
	return func(c gobreaker.Counts) bool {
		if c.Requests < least {
			return false
		}
		return float64(c.TotalFailures)/float64(c.Requests) >= 0.6
	}
}

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: trip(3)}) // want `breaker/volume`
