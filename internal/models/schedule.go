package models

import (
	"go/token"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// exponential returns base × factor^n.
func exponential(base, factor *val, n int) *val {
	wait := multiply(base, power(factor, value.Number(n)))
	wait.At = base.At
	return wait
}

// capped returns d, or limit if that is less.
func capped(d, limit *val) *val {
	result := value.Extreme(d, limit, false).Copy()
	result.At = d.At
	return result
}

// between returns a random number from lo up to hi. It has no randomness if they are equal.
func between(lo, hi *val) *val {
	low, _, loKnown := lo.Range()
	_, high, hiKnown := hi.Range()
	result := value.Unknown(value.Random)
	if loKnown && hiKnown {
		result = value.Draw(low, max(low, high), value.Random)
	}
	if result.At = lo.At; lo.At == nil {
		result.At = hi.At
	}
	return result
}

// scattered returns d, give or take a share of it.
func scattered(d, share *val) *val {
	wait := multiply(d, between(subtract(value.Number(1), share), add(value.Number(1), share)))
	wait.At = d.At
	return wait
}

// unknownWait is a wait that comes from code out of sight.
func unknownWait(int) *val { return value.Unknown(value.Opaque) }

// retriesPlusOne turns a count of retries into one of attempts.
func retriesPlusOne(retries *val) *val { return add(retries, value.Number(1)) }

// fewer returns the lower of two limits on attempts.
func fewer(a, b *val) *val {
	if a == engine.Unlimited {
		return b
	}
	return value.Extreme(a, b, false)
}

// schedule is a library's backoff value: a policy that is not yet tied to an operation.
type schedule struct {
	value.IsNative
	engine.Policy
	// state counts the waits taken by a loop that asks for them itself.
	state *val
	// step is how that loop asks.
	step func(c *call, s *schedule) *val
}

func newSchedule(c *call, policy engine.Policy, step func(*call, *schedule) *val) *val {
	return value.Of(&schedule{Policy: policy, state: c.New(ir.Symbol{}), step: step})
}

func (s *schedule) Invoke(c *call) *val { return s.step(c, s) }

// next returns the next wait of a loop that keeps its count in state, and whether the attempts are used up.
func next(c *call, policy engine.Policy, state *val) (wait, exhausted *val) {
	const taken = "·taken"
	count := c.Get(state, taken, ir.Int)
	n, known := count.Exact()
	if !known {
		count, n = value.Zero, 0
	}
	count = add(count, value.Number(1))
	c.Set(state, taken, count)
	exhausted = value.False
	if policy.Attempts != engine.Unlimited {
		exhausted = c.Compare(token.GEQ, count.With(c.Between(value.Counted)), policy.Attempts)
	}
	if policy.Timed {
		exhausted = either(exhausted, value.Unknown(value.Clock))
	}
	if policy.Wait == nil {
		return value.Zero, exhausted
	}
	return policy.Wait(int(n)), exhausted
}

// resetCount starts a schedule that keeps its count in state again.
func resetCount(c *call, state *val) *val {
	c.Set(state, "·taken", value.Zero)
	return value.Zero
}

// The results of the funcs that retry libraries take.
var (
	justError    = []ir.Class{ir.Error}
	dataAndError = []ir.Class{ir.Other, ir.Error}
)

// retryFunc runs a func under a policy, for a library function with the same results as the func.
func retryFunc(c *call, policy engine.Policy, operation *val, args ...*val) *val {
	classes := justError
	if len(c.Call.Results) == 2 {
		classes = dataAndError
	}
	return c.Retry(policy, func() *val { return c.Attempt(operation, classes, args...) })
}

// unlessPermanent is the Again of a library that retries every error but those marked.
func unlessPermanent(c *call) func(*val) *val {
	return func(result *val) *val {
		return both(engine.Failed(result), value.Not(marked(c, engine.LastResult(result), permanent)))
	}
}
