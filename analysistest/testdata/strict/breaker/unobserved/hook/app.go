// A state-change hook.
package app

import (
	"log"

	"github.com/sony/gobreaker/v2"
)

var Guard = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{
	OnStateChange: func(name string, _, to gobreaker.State) { log.Print(name, to) },
})
