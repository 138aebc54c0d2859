// A ratio with no minimum volume.
package app

import "github.com/sony/gobreaker/v2"

func trip(c gobreaker.Counts) bool { return float64(c.TotalFailures)/float64(c.Requests) > 0.5 }

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{ReadyToTrip: trip}) // want `breaker/volume`
