// A ratio written as a product.
package app

import "github.com/sony/gobreaker/v2"

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ // want `breaker/volume`
	ReadyToTrip: func(c gobreaker.Counts) bool { return 2*c.TotalFailures > c.Requests },
})
