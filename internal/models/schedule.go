package models

import (
	"go/token"
	"strconv"
	"strings"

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

// growing returns the nth wait of a backoff whose cap does not hold for the first.
func growing(first, factor, limit *val, n int) *val {
	if n == 0 {
		return first
	}
	return capped(exponential(first, factor, n), limit)
}

// scaled returns d times a random factor from lo up to hi.
func scaled(d, lo, hi *val) *val {
	wait := multiply(d, between(lo, hi))
	wait.At = d.At
	return wait
}

// scattered returns d, give or take a share of it.
func scattered(d, share *val) *val {
	return scaled(d, subtract(value.Number(1), share), add(value.Number(1), share))
}

// jittered is scattered for a library that has no jitter until it is given a share.
func jittered(d, share *val) *val {
	if share.Is(0) {
		return d
	}
	return scattered(d, share)
}

// giveOrTake returns d, give or take an amount.
func giveOrTake(d, amount *val) *val { return add(d, between(subtract(value.Zero, amount), amount)) }

// unknownWait is a wait that comes from code out of sight.
func unknownWait(int) *val { return value.Unknown(value.Opaque) }

// retriesPlusOne turns a count of retries into one of attempts. A negative count is none.
func retriesPlusOne(retries *val) *val {
	return add(value.Extreme(retries, value.Zero, true), value.Number(1))
}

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

// takenField is where a backoff counts the waits that it has given.
const takenField = "·taken"

// waitsTaken returns that count, for a loop that tests it.
func waitsTaken(c *call, state *val) *val {
	return c.Get(state, takenField, ir.Int).With(c.Between(value.Counted))
}

// next returns the next wait of a loop that keeps its count in state, and whether the attempts are used up.
func next(c *call, policy engine.Policy, state *val) (wait, exhausted *val) {
	count := c.Get(state, takenField, ir.Int)
	n, known := count.Exact()
	if !known {
		count, n = value.Zero, 0
	}
	count = add(count, value.Number(1))
	c.Set(state, takenField, count)
	exhausted = value.False
	if policy.Attempts != engine.Unlimited {
		exhausted = c.Compare(token.GEQ, count.With(c.Between(value.Counted)), policy.Attempts)
	}
	if policy.Timed() {
		exhausted = either(exhausted, value.Unknown(value.Clock))
	}
	if policy.Wait == nil {
		return value.Zero, exhausted
	}
	return policy.Wait(int(n)), exhausted
}

// resetCount starts a schedule that keeps its count in state again.
func resetCount(c *call, state *val) *val {
	c.Set(state, takenField, value.Zero)
	return value.Zero
}

// The results of the funcs that retry libraries take.
var (
	justError    = []ir.Class{ir.Error}
	justDuration = []ir.Class{ir.Duration}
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

// notifying returns a Wait that first calls a library's hook, which may itself wait or renew credentials.
func notifying(c *call, hook *val, wait func(int) *val) func(int) *val {
	if hook == nil || !engine.Resolved(hook) {
		return wait
	}
	return func(n int) *val {
		c.CallFuncFor(nil, hook, value.Unknown(value.Verdict), value.Unknown(value.Verdict))
		if wait == nil {
			return value.Zero
		}
		return wait(n)
	}
}

// majorVersion returns the major version in the import path of the called function; 1 if it has none.
func majorVersion(c *call) int {
	path := c.Call.Func.Package
	if n, err := strconv.Atoi(path[strings.LastIndexByte(path, 'v')+1:]); err == nil {
		return n
	}
	return 1
}
