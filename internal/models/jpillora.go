package models

import (
	"go/token"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{Paths: []string{"github.com/jpillora/backoff"}, Values: table{
		"Backoff.Duration": func(c *call) *val {
			wait, _ := next(c, engine.Policy{Attempts: engine.Unlimited, Wait: func(n int) *val { return jpilloraWait(c, value.Number(n)) }}, c.Arg(0))
			return wait
		},
		"Backoff.ForAttempt": func(c *call) *val { return jpilloraWait(c, c.Arg(1)) },
		"Backoff.Attempt":    func(c *call) *val { return waitsTaken(c, c.Arg(0)) },
		"Backoff.Reset":      func(c *call) *val { return resetCount(c, c.Arg(0)) },
		"Backoff.Copy": func(c *call) *val {
			clone := c.Clone(c.Arg(0), own(c, "Backoff"))
			resetCount(c, clone)
			return clone
		},
	}})
}

func jpilloraWait(c *call, attempt *val) *val {
	get := func(name string, class ir.Class) *val { return c.Get(c.Arg(0), field(own(c, "Backoff"), name), class) }
	least := orDefault(get("Min", ir.Duration), duration(100*time.Millisecond))
	most := orDefault(get("Max", ir.Duration), duration(10*time.Second))
	jitter := get("Jitter", ir.Bool)
	if _, known := jitter.Truth(); !known {
		return unknownWait(0)
	}
	if value.Compare(token.GEQ, least, most).Is(1) {
		return most
	}
	wait := multiply(least, power(orDefault(get("Factor", ir.Float), value.Number(2)), attempt))
	if jitter.Is(1) && !equals(wait, least).Is(1) {
		wait = between(least, wait)
	}
	return capped(wait, most)
}
