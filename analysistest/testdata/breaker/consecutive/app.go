// A stated count needs no volume.
package app

import "github.com/sony/gobreaker/v2"

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{
	ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures >= 3 },
})
