package engine

import (
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Policy is how a library retries.
type Policy struct {
	Library string
	// At is where it was set up, if that is not the call itself.
	At *trace.Path
	// Attempts counts the first. Unlimited or less means that there is no limit.
	Attempts *value.Value
	// Wait returns the pause after the nth failure, counted from 0. A nil Wait is none.
	Wait func(n int) *value.Value
	// Again says whether a result is tried again. If nil, any error is.
	Again func(result *value.Value) *value.Value
	// Context, if set, can end the retries. Within, unless nil or 0, is the time after which a clock does.
	Context *Context
	Within  *value.Value
	// Deaf is set when the library waits with time.Sleep.
	Deaf              bool
	Budgeted, Default bool
	ReadsRetryAfter   bool
}

// Timed reports whether a clock may end the retries.
func (p Policy) Timed() bool { return p.Within != nil && !p.Within.Is(0) }

// Unlimited is the Attempts of a policy that has no limit.
var Unlimited = value.Number(0)

// LastResult returns the last of a call's results, where an error stands.
func LastResult(result *value.Value) *value.Value {
	if result.Kind == value.KindTuple {
		return result.Parts[len(result.Parts)-1]
	}
	return result
}

// Failed returns whether a result's error is set.
func Failed(result *value.Value) *value.Value {
	err := LastResult(result)
	if err.IsNil() || err.NotNil() {
		return value.Bool(err.NotNil())
	}
	return value.Unknown(err.Flags & value.Inherited &^ value.Verdict)
}

// Attempt calls a func that a library retries. Results are those of the func.
func (c *Invocation) Attempt(fn *value.Value, results []ir.Class, args ...*value.Value) *value.Value {
	attempt := c.dynamic(fn, results, args)
	attempt.library = true
	return c.m.attempt(attempt)
}

// Retry runs an operation under a library's policy, and returns its last result.
func (c *Invocation) Retry(policy Policy, operation func() *value.Value) *value.Value {
	m := c.m
	if policy.Attempts.Is(1) {
		return operation()
	}
	start, first := m.fork(), len(m.attempts)
	retry := &trace.Retry{At: c.At, Library: policy.Library, Policy: policy.At, Order: m.next(), Budgeted: policy.Budgeted, Default: policy.Default}
	if policy.Timed() {
		retry.Within = Limit(policy.Within)
	}
	scope := &loopScope{at: c.At, outer: m.scope.loop, frame: m.frame, waits: true, spawns: len(m.spawns)}
	m.scope.loop = scope
	if m.trial != nil {
		m.trial.nested++
	}
	result := operation()
	if m.trial != nil {
		m.trial.nested--
		m.path.vague = m.path.vague || m.path.passed && policy.Wait != nil && m.trial.failing()
	}
	m.scope.loop = scope.outer
	m.tally.waits++
	if !m.recording() || m.spent() || m.path.dead {
		return result
	}
	m.review(retry, m.attempts[first:], start, m.frame, func() func() (bool, bool) {
		failures := 0
		return func() (again, leaves bool) {
			result := operation()
			failures++
			return !m.path.dead && c.goesRound(policy, result, failures), false
		}
	})
	return result
}

func (c *Invocation) goesRound(policy Policy, result *value.Value, failures int) bool {
	t := c.m.trial
	again := Failed(result)
	if policy.Again != nil {
		again = policy.Again(result)
	}
	truth, known := again.Truth()
	if known && !truth || !known && !t.failing() || c.m.cancelledOnTrial(policy.Context) {
		return false
	}
	t.doubtful = t.doubtful || !known && t.branched(c.m, again)
	limit, exact := policy.Attempts.Exact()
	t.counted, t.limited = exact && limit > 0, !exact || limit > maxTurns
	t.timed = t.timed || policy.Timed()
	t.cancellable = t.cancellable || policy.Context != nil && policy.Context.cancellable()
	if exact && limit > 0 && float64(failures) >= limit {
		return false
	}
	if policy.Wait != nil {
		c.m.wait(policy.Wait(failures-1), c.At, policy.Deaf)
	}
	t.readsRetryAfter = t.readsRetryAfter || policy.ReadsRetryAfter && t.failure&(trace.Throttled|trace.Unavailable) != 0
	return true
}
