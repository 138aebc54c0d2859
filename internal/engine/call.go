package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func (m *machine) callInstruction(f *frame, in *ir.Instr) *value.Value {
	if in.Call.Mode == ir.Builtin {
		return m.builtin(f, in)
	}
	c := &Invocation{m: m, Call: in.Call, At: f.position(), Args: m.operands(f, in.Args), marks: in.Marks}
	if n := len(in.Call.Params); n > 0 && in.Call.Params[n-1] == ir.Slice {
		c.Args[len(c.Args)-1] = m.fullest(c.Args[len(c.Args)-1])
	}
	switch in.Op {
	case ir.OpGo:
		c.spawn(false, func() { m.call(c) })
	case ir.OpDefer:
		f.defers = append(f.defers, c)
	default:
		t, passed := m.trial, m.path.passed
		if t != nil && t.called != nil && m.path.passed {
			t.called(c)
		}
		m.markOtherNames(f, in, c)
		swallowing := m.scope.swallowing
		m.scope.swallowing = swallowing || f.Symbol.Package == m.Package.Path && !f.reviewed && f.mayPassOver(in)
		result := m.attempt(c)
		m.scope.swallowing = swallowing
		if t.failing() && (f == t.frame || f.Own && t.recursion != nil && t.recurred == nil) && m.path.passed && !passed && slices.Contains(in.Call.Results, ir.Error) {
			err := LastResult(result)
			t.swallowed = t.swallowed || !err.NotNil() && !err.IsNil()
			t.lost = err.IsNil() && !m.mayTellFailure(in.Call, result)
		}
		if t != nil && t.ended != nil {
			t.ended(c, result)
		}
		if ctx, ok := value.As[*Context](c.Param(ir.Context).OrZero()); ok && f.Own && m.recording() && slices.Contains(in.Call.Results, ir.Error) {
			ctx.serve()
		}
		m.holdResults(f, c, result)
		return result
	}
	return value.Zero
}

func (m *machine) builtin(f *frame, in *ir.Instr) *value.Value {
	args := m.operands(f, in.Args)
	switch name := in.Call.Method; name {
	case "len":
		return m.length(args[0])
	case "append":
		return m.appended(args[0], args[1])
	case "min", "max":
		result := args[0]
		for _, arg := range args[1:] {
			result = value.Extreme(result, arg, name == "max")
		}
		return result
	case "copy":
		if elements, _ := m.elements(args[1]); args[0].Kind == value.KindSlice {
			for _, element := range elements {
				m.write(args[0].Object.Kid(value.Elsewhere), element, true)
			}
		}
	case "close":
		m.deliver(args[0], value.Zero)
	case "recover":
		return value.Zero
	case "ssa:wrapnilchk":
		return args[0]
	}
	return value.Unknown(m.flagsOf(args...))
}

// call runs an invocation as its instruction describes it.
func (m *machine) call(c *Invocation) *value.Value {
	// Models can call one another in a ring with no frame between them.
	if m.nesting >= maxNesting {
		return m.unseen(c)
	}
	m.nesting++
	result := m.dispatch(c)
	m.nesting--
	return result
}

func (m *machine) dispatch(c *Invocation) *value.Value {
	if m.trial != nil && m.path.passed && m.reports(c.Call) {
		m.path.reported = true
	}
	if m.trial != nil && m.trial.failure&(trace.Unauthenticated|trace.Forbidden) != 0 && m.path.passed && m.mentions(c.Call.Method, "refresh", "renew", "reauth", "login", "authoriz", "authenticat") {
		m.path.asked = true
	}
	m.noteAcknowledgement(c.Call)
	// A loop that reads its next request has done with the last.
	if m.between(value.Item) != 0 && m.frame == m.trial.frame && !m.path.passed && !m.trial.leadsThrough(c.Call.Func) && m.mentions(c.Call.Method, "readrequest", "readnext", "nextrequest") {
		m.path.moved = true
	}
	if m.trial != nil && len(c.Args) > len(c.Call.Params) && m.mentions(c.Call.Method, "rewind", "reset", "seek") {
		c.Rewind(c.Args[0])
	}
	switch {
	case handsOn(c.Call) && !c.byModel && m.recording() && m.holding():
		var result *value.Value
		c.HandOn(c.Context(m.Models.RequestContext(c, c.Last())), func() {
			on := *c
			on.byModel = true
			result = m.call(&on)
		})
		return result
	case c.Call.Mode == ir.Dynamic:
		return m.callValue(c.Args[0], c.with(c.Args[1:]))
	case c.Call.RPC != ir.NoRPC && !m.implemented(c):
		return m.apply(m.Models.RPC, c)
	case c.Call.Mode == ir.Invoke:
		return m.invoke(c)
	}
	return m.callStatic(m.callee(c.Call.Func), c)
}

// implemented reports whether a call that looks like a gRPC stub's goes to the user's own wrapper.
func (m *machine) implemented(c *Invocation) bool {
	if c.Call.RPC != ir.UnaryRPC && c.Call.RPC != ir.StreamRPC {
		return false
	}
	target := c.Call.Func
	if c.Call.Mode == ir.Invoke {
		if c.Args[0].Type == nil {
			return false
		}
		method := m.method(*c.Args[0].Type, c.Call.Method)
		if method == nil || method.Func.Name == "" {
			return method != nil
		}
		target = method.Func
	}
	return m.summaryOf(m.callee(target)) != nil
}

func (m *machine) apply(model Model, c *Invocation) *value.Value {
	m.steps += 2
	if result := model(c); result != nil {
		return m.asVerdict(c.Call.Params, c.Call.Results, c, result)
	}
	return m.opaque(c)
}

func (m *machine) callStatic(target *callee, c *Invocation) *value.Value {
	if target.model != nil {
		return m.apply(target.model, c)
	}
	if target.origin == dependency && m.frame != nil && m.frame.dependencyDepth >= maxDependencyDepth {
		return m.unseen(c)
	}
	if fn := m.summaryOf(target); fn != nil {
		before, attempts := m.tally, len(m.attempts)
		result := m.callFunction(fn, c, nil)
		// What a parser calls out of sight is no more remote than what it is given to read.
		if !fn.Own && m.tally.remote == before.remote && m.mentions(c.Call.Method, "parse") {
			m.tally.unseen, m.attempts = before.unseen, m.attempts[:min(attempts, len(m.attempts))]
		}
		return result
	}
	if !incidental(target.symbol.Package) {
		m.tally.local++
	}
	if target.origin == dependency && takesAny(c.Call, ir.Context) && slices.Contains(c.Call.Results, ir.Error) {
		m.tally.unseen++
	}
	return m.opaque(c)
}

func (m *machine) callFunction(fn *function, c *Invocation, captures []*value.Value) *value.Value {
	// A helper that turns a duration into a channel is a timer.
	if i := slices.Index(fn.Params, ir.Duration); i >= 0 && m.trial != nil && fn.Own && slices.Equal(fn.Results, []ir.Class{ir.Chan}) && m.effectsOf(fn)&spawns != 0 {
		return c.NewTimer(c.Arg(i), false).Channel()
	}
	if !fn.Own && slices.Contains(fn.Params, ir.Any) && !slices.Contains(fn.Params, ir.Context) && m.mentions(c.Call.Method, "unmarshal", "decode", "bind", "process", "populate") {
		return m.opaque(c)
	}
	// A client agrees on a version once, if at all. That is not the request that its caller asked for.
	if !fn.Own && m.frame != nil && !m.frame.Own && m.mentions(c.Call.Method, "negotiateapiversion", "checkversion") {
		return m.unknownResults(fn.Results, 0)
	}
	if m.settles(fn, c, captures) {
		return m.build(func() *value.Value { return m.callFunction(fn, c, captures) })
	}
	if !m.worthEntering(fn, c, captures) {
		return m.skip(fn, c)
	}
	if first := m.active(fn, c); first != nil {
		return m.recur(first, c)
	}
	if m.frame != nil && m.frame.depth >= maxDepth {
		if m.trial != nil {
			m.trial.broken = true
		} else if m.recording() && fn.Own && m.effectsOf(fn)&reaches != 0 {
			m.abandon(fn)
		}
		return m.unseen(c)
	}
	if t := m.trial; t != nil && t.enough == maxTurns && !t.ofFallback() && t.recursion == nil && !t.straight && !m.path.passed && fn.failsAlike() && t.leadsOn(m, fn, c) {
		return m.failAgain(fn, c, captures)
	}
	return m.runCall(fn, c, captures)
}

// runCall enters a function, unless it has been run like this before.
func (m *machine) runCall(fn *function, c *Invocation, captures []*value.Value) *value.Value {
	key, repeatable := m.repeatKey(fn, c, captures)
	if earlier := m.repeats[key]; repeatable && earlier != nil {
		return m.replay(earlier, fn, c)
	}
	before, spawns, began, outer := m.tally, len(m.spawns), m.heap.Now(), m.configured
	m.configured = began + 1
	enter := m.enter
	if !fn.Own && m.frame != nil && m.frame.Own && m.recording() {
		enter = m.enterDependency
	}
	result, finished := enter(fn, c, captures)
	configures := m.configured <= began
	m.configured = min(m.configured, outer)
	if repeatable && !m.spent() {
		fn.remote = fn.remote || !finished || m.tally.remote > before.remote
		fn.builds = fn.builds || finished && !dull(result)
		if !configures || m.lastCost > modestCall {
			m.remember(key, fn, c, before, result)
		}
	}
	if finished {
		return m.asVerdict(fn.Params, fn.Results, c, result)
	}
	if len(m.spawns) > spawns && fn.mayAwait() {
		m.assumeAwaited(fn, m.spawns[spawns:])
	}
	if m.trial != nil {
		m.trial.broken = m.trial.broken || !m.trial.over && m.trial.ran > 0 && fn.Own
	} else if m.recording() && !m.path.dead {
		m.abandon(fn)
	}
	m.exposeToAbandoned(fn, append(slices.Clip(c.Args), captures...))
	return m.unseen(c)
}

// abandon records, once, that a call of fn was past a limit on work.
func (m *machine) abandon(fn *function) {
	if !fn.costly {
		fn.costly = true
		m.out.Abandoned = append(m.out.Abandoned, ir.Site{Func: fn.Func, Line: fn.Line, Column: fn.Column})
	}
}

// active returns the frame of which calling fn would be a recursion. A wrapper
// or a helper that meets itself again through a func or an interface is not one.
func (m *machine) active(fn *function, c *Invocation) *frame {
	indirect, met := c.indirect, 0
	for f := m.frame; f != nil; f = f.caller {
		if f.function == fn {
			sameReceiver := fn.Traits&ir.IsMethod == 0 || c.Arg(0).Object != nil && f.regs[0].Object == c.Arg(0).Object
			if met++; !indirect || met > 2 || f == m.frame && sameReceiver {
				return f
			}
		}
		indirect = indirect || f.indirect
	}
	return nil
}
