// More than 9 calls is enough.
package app

import "github.com/sony/gobreaker/v2"

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{
	ReadyToTrip: func(c gobreaker.Counts) bool { return c.Requests > 9 && 100*c.TotalFailures/c.Requests >= 50 },
})
