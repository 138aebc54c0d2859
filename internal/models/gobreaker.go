package models

import (
	"sort"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	gobreakerPath     = "github.com/sony/gobreaker"
	gobreakerSettings = "·settings"
)

func init() {
	All.Add(engine.Library{
		Paths:     []string{gobreakerPath},
		Variables: openError(gobreakerPath, "ErrOpenState", "circuit breaker is open"),
		Values: table{
			methodsOf("CircuitBreaker", "State Counts Name") + methodsOf("TwoStepCircuitBreaker", "State Counts Name"): breakerState,
			"DistributedCircuitBreaker.State": breakerState,
		},
		Acts: table{
			"NewCircuitBreaker NewTwoStepCircuitBreaker": func(c *call) *val { return newGobreaker(c, c.Arg(0)) },
			"NewDistributedCircuitBreaker": func(c *call) *val {
				breaker := newGobreaker(c, c.Arg(1))
				// Its counts live in the store.
				c.Keep(breaker)
				return c.Return(breaker)
			},
			"CircuitBreaker.Execute DistributedCircuitBreaker.Execute": gobreakerExecute,
			"TwoStepCircuitBreaker.Allow": func(c *call) *val {
				c.UseBreaker(c.Arg(0))
				return c.Return(engine.NewFunc(func(*call) *val { return value.Zero }))
			},
		},
	})
}

func gobreakerSetting(c *call, settings *val, name string, class ir.Class) *val {
	return setting(c, settings, own(c, "Settings"), name, class)
}

func newGobreaker(c *call, settings *val) *val {
	breaker := &trace.Breaker{
		Library:     "gobreaker",
		Unobserved:  gobreakerSetting(c, settings, "OnStateChange", ir.Function).IsNil(),
		NeverResets: engine.Limit(gobreakerSetting(c, settings, "Interval", ir.Duration)).State == trace.None,
	}
	if ready := gobreakerSetting(c, settings, "ReadyToTrip", ir.Function); ready.IsNil() {
		breaker.Default = "the 6th failure in a row"
		breaker.Threshold = breaker.Default
	} else if _, inTrial := c.Trying(); !inTrial && engine.Resolved(ready) {
		probeReadyToTrip(c, breaker, ready)
	}
	holder := c.New(own(c, strings.TrimPrefix(c.Call.Method, "New")))
	c.Set(holder, gobreakerSettings, settings)
	return c.NewBreaker(holder, breaker)
}

// probeReadyToTrip calls a ReadyToTrip with made-up counts. It holds a ratio if some
// number of failures opens the breaker, but no longer does among many successes.
func probeReadyToTrip(c *call, breaker *trace.Breaker, ready *val) {
	const many = 1 << 20
	certain := true
	trips := func(failures, successes, inARow int) bool {
		typ := own(c, "Counts")
		counts := c.New(typ)
		c.Set(counts, field(typ, "Requests"), value.Number(failures+successes))
		c.Set(counts, field(typ, "TotalFailures"), value.Number(failures))
		c.Set(counts, field(typ, "TotalSuccesses"), value.Number(successes))
		c.Set(counts, field(typ, "ConsecutiveFailures"), value.Number(inARow))
		truth, known := c.CallFuncFor([]ir.Class{ir.Bool}, ready, c.Load(counts, ir.Struct)).Truth()
		certain = certain && known
		return truth
	}
	least := func(opens func(n int) bool) (int, bool) {
		const most = 1 << 12
		n := 1 + sort.Search(most, func(i int) bool { return !certain || opens(i+1) })
		return n, certain && n <= most
	}
	// With one failure in a row, a test of ConsecutiveFailures beside the ratio stays out of the way.
	if volume, found := least(func(n int) bool { return trips(n, 0, 1) }); found && !trips(volume, many, 1) && certain {
		tripsOnRatio(breaker, c.At, value.Number(volume))
	} else if count, found := least(func(n int) bool { return trips(n, 0, n) }); found {
		tripsOnCount(breaker, value.Number(count))
	}
}

func gobreakerExecute(c *call) *val {
	isFailure := func(result *val) *val {
		isSuccessful := gobreakerSetting(c, c.Get(c.Arg(0), gobreakerSettings, ir.Struct), "IsSuccessful", ir.Function)
		if isSuccessful.IsNil() {
			return engine.Failed(result)
		}
		return value.Not(c.CallFunc(isSuccessful, engine.LastResult(result)))
	}
	return underBreaker(c, c.UseBreaker(c.Arg(0)), own(c, "ErrOpenState"), isFailure, c.Arg(1))
}
