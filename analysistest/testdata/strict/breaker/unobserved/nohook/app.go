// No state-change hook.
package app

import "github.com/sony/gobreaker/v2"

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Name: "stock"}) // want `breaker/unobserved`
