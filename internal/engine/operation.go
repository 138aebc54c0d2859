package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// operation is something that can fail and be repeated: a remote call, or a
// call whose insides are out of sight.
type operation struct {
	at   *trace.Path
	call *trace.Call
	// body is the reader that a remote call drains.
	body *value.Object
	// loop and frame enclose an operation that is out of sight.
	ctx   *trace.Context
	loop  *loopScope
	frame *frame
	// injected is set when a dependency calls a func that it was given by the user's code.
	injected bool
	// seen is set when all that it does is in sight, remote calls included.
	seen bool
}

// givenContext reports whether the user's code hands the operation a context, by itself or in a request.
func (op operation) givenContext() bool {
	own := op.at.Own()
	return op.ctx != nil && (own == nil || own.Call == nil || takesAny(own.Call, ir.Context, ir.Request))
}

// attempt runs a call. If it can fail, it is an operation that a loop may be repeating.
func (m *machine) attempt(c *Invocation) *value.Value {
	if t := m.trial; t != nil {
		if t.op.call != nil || !trace.Same(t.op.at, c.At) || c.library != (t.op.frame == nil) {
			return m.call(c)
		}
		m.tried(try{inputs: m.flagsOf(c.Args...) & (value.Item | value.Renewed)})
		return m.Models.Outcome(c, t.failure)
	}
	if m.surveying || !m.fallible(c) {
		return m.call(c)
	}
	before, first := m.tally, len(m.attempts)
	result := m.call(c)
	if m.tally.nearby > before.nearby && m.tally.remote == before.remote {
		m.attempts = m.attempts[:first]
		return result
	}
	// An operation that does nothing at all is a stub, and stands for a remote one.
	if m.tally.remote > before.remote || m.tally.unseen > before.unseen || m.tally.local == before.local && m.isStub(c) {
		op := operation{at: c.At, loop: m.scope.loop, frame: choose(c.library, nil, m.frame)}
		op.seen = m.tally.remote > before.remote && m.tally.unseen == before.unseen
		op.injected = c.Call.Mode == ir.Dynamic && m.fromOwnCode(c.Args[0])
		if ctx := c.Param(ir.Context); ctx != nil {
			op.ctx = &c.Context(ctx).Context
		}
		m.attempts = append(m.attempts, op)
	}
	return result
}

func (m *machine) fallible(c *Invocation) bool {
	results := c.Call.Results
	if len(results) == 0 || c.marks&(ir.Unused|ir.ErrorUnused) != 0 || m.frame == nil || !m.frame.Own && !c.library && c.Call.Mode != ir.Dynamic {
		return false
	}
	if results[len(results)-1] != ir.Error {
		return len(results) == 1 && results[0] == ir.Bool && c.Call.Mode == ir.Dynamic && c.Args[0].Blank() &&
			ir.Mentions(m.frame.Symbol.Name, "retry", "retries", "backoff", "attempt", "again")
	}
	name := c.Call.Method
	return (m.scope.loop.mayRepeat() || m.frame.Own && m.effectsOf(m.frame.function)&waits != 0) && !namesWait(name) && !m.mentions(name, "accept", "recv", "lock", "compareandswap", "acquire") &&
		name != "Read" && name != "Next" && name != "Err" && name != "Close" && name != "ReadFrom" && name != "Decode"
}

func (m *machine) isStub(c *Invocation) bool {
	if c.Call.Mode == ir.Static {
		return m.callee(c.Call.Func).origin == own
	}
	return c.Call.Mode == ir.Dynamic || m.isOwn(c.Call.Func)
}

// fromOwnCode reports whether a dependency was handed a func value, or something that wraps one, by the user's code.
func (m *machine) fromOwnCode(fn *value.Value) bool {
	f := m.frame
	for f.dependencyDepth > 1 {
		f = f.caller
	}
	return !f.Own && slices.Contains(f.Params, ir.Function) && slices.ContainsFunc(f.args(), func(arg *value.Value) bool {
		made, wraps := value.As[*closure](fn)
		return arg == fn || wraps && slices.ContainsFunc(made.captures, func(captured *value.Value) bool { return m.load(captured, ir.Function) == arg })
	})
}
