package models

import (
	"go/token"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// The parts of a Backoff.
const (
	dskitContext = "·context"
	dskitConfig  = "·config"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{"github.com/grafana/dskit/backoff"},
		Values: table{
			"New": func(c *call) *val {
				backoff := c.New(own(c, "Backoff"))
				c.Set(backoff, dskitContext, c.Arg(0))
				c.Set(backoff, dskitConfig, c.Arg(1))
				return backoff
			},
			"Backoff.Ongoing": dskitOngoing,
			"Backoff.Err Backoff.ErrCause": func(c *call) *val {
				switch ongoing := dskitOngoing(c); {
				case ongoing.Is(1):
					return value.Zero
				case ongoing.Is(0):
					return newError(nil)
				}
				return value.Unknown(0)
			},
			"Backoff.NumRetries": func(c *call) *val { return waitsTaken(c, c.Arg(0)) },
			"Backoff.Reset":      func(c *call) *val { return resetCount(c, c.Arg(0)) },
			"Backoff.NextDelay":  dskitDelay,
		},
		Acts: table{"Backoff.Wait": func(c *call) *val {
			if wait := dskitDelay(c); !dskitOngoing(c).Is(0) {
				c.Wait(wait, false)
			}
			return value.Zero
		}},
	})
}

func dskitSetting(c *call, name string, class ir.Class) *val {
	return setting(c, c.Get(c.Arg(0), dskitConfig, ir.Struct), own(c, "Config"), name, class)
}

var contextErrMethod = &ir.Call{Mode: ir.Invoke, Func: ir.Symbol{Package: "context", Name: "Context.Err"}, Method: "Err", Results: justError}

// dskitOngoing takes MaxRetries for a count of attempts, as the library does.
func dskitOngoing(c *call) *val {
	alive := value.Not(engine.Failed(c.CallMethod(contextErrMethod, c.Get(c.Arg(0), dskitContext, ir.Context))))
	limit := dskitSetting(c, "MaxRetries", ir.Int)
	if limit.Is(0) {
		return alive
	}
	return both(alive, c.Compare(token.LSS, waitsTaken(c, c.Arg(0)), limit))
}

// dskitDelay draws from a range that doubles until its upper end reaches MaxBackoff.
func dskitDelay(c *call) *val {
	least, most := dskitSetting(c, "MinBackoff", ir.Duration), dskitSetting(c, "MaxBackoff", ir.Duration)
	wait, _ := next(c, engine.Policy{Attempts: engine.Unlimited, Wait: func(n int) *val {
		if least.Is(0) || value.Compare(token.GEQ, least, most).Is(1) {
			return least
		}
		for n > 0 && value.Compare(token.GEQ, exponential(least, value.Number(2), n), most).Is(1) {
			n--
		}
		return between(exponential(least, value.Number(2), n), capped(exponential(least, value.Number(2), n+1), most))
	}}, c.Arg(0))
	return wait
}
