package engine

import (
	"cmp"
	"go/token"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Context is a context.Context.
type Context struct {
	value.IsNative
	trace.Context
	parent *Context
	// ended is true once the context has been cancelled or waited out.
	ended *value.Object
	// Key and Item are what WithValue added.
	Key, Item *value.Value
}

// NewContext returns a context that derives from none.
func NewContext(origin trace.Origin, at *trace.Path) *Context {
	return &Context{Origin: origin, At: at}
}

// NoContext stands for the context of a call that takes none, and whose limits are out of sight.
func NoContext() *Context { return &Context{Placeholder: true} }

// Value returns the context as a value.
func (ctx *Context) Value() *value.Value { return value.Of(ctx) }

// Derive returns a child of the context.
func (ctx *Context) Derive() *Context { return &Context{Context: ctx.Context, parent: ctx} }

// Detach returns a child that keeps only the values.
func (ctx *Context) Detach(at *trace.Path) *Context {
	return &Context{Origin: trace.Detached, At: at, parent: ctx}
}

// Find returns the newest item whose key matches, and whether the whole chain was in sight.
func (ctx *Context) Find(matches func(key *value.Value) bool) (item *value.Value, complete bool) {
	for ; ; ctx = ctx.parent {
		if ctx.Key != nil && matches(ctx.Key) {
			return ctx.Item, true
		}
		if ctx.parent == nil {
			return nil, ctx.Origin != trace.OutOfSight
		}
	}
}

// Context returns what is known of a context value.
func (c *Invocation) Context(v *value.Value) *Context {
	if v.IsNil() {
		return NoContext()
	}
	var joined *Context
	for _, choice := range v.Present().Choices() {
		ctx, ok := value.As[*Context](choice)
		if !ok {
			ctx, ok = c.ownContext(choice)
		}
		if !ok {
			if ctx = c.m.contexts[choice]; ctx == nil {
				ctx = NewContext(trace.OutOfSight, nil)
				c.m.contexts[choice] = ctx
			}
		}
		joined = eitherContext(joined, ctx)
	}
	return joined
}

var doneMethod = &ir.Call{Mode: ir.Invoke, Func: ir.Symbol{Package: "context", Name: "Context.Done"}, Method: "Done", Results: []ir.Class{ir.Chan}}

// ownContext asks a context type of the user's own what it is done with.
func (c *Invocation) ownContext(v *value.Value) (*Context, bool) {
	if v.Type == nil || v.Kind == value.KindUnknown || !c.m.isOwn(*v.Type) || c.At == nil || c.m.spent() {
		return nil, false
	}
	channel := c.CallMethod(doneMethod, v)
	if d, ok := value.As[*done](channel); ok {
		return d.ctx, true
	}
	return NewContext(trace.Detached, cmp.Or(v.At, c.At)), channel.IsNil()
}

func eitherContext(a, b *Context) *Context {
	if a == nil {
		return b
	}
	if a.Deadline == nil || b.Deadline != nil && b.Deadline.Inherits(a.Deadline) {
		a, b = b, a
	}
	joined := a.Derive()
	joined.Sometimes = a.Sometimes || b.Sometimes || a.Deadline != nil && b.Deadline == nil
	if !b.Origin.Endless() && joined.Origin != trace.OutOfSight {
		joined.Origin, joined.At = b.Origin, b.At
	}
	if joined.Cancel == nil {
		joined.Cancel = b.Cancel
	}
	return joined
}

// Cancellable returns a child of ctx and the func that cancels it.
func (c *Invocation) Cancellable(ctx *Context) (*Context, *value.Value) {
	child := ctx.Derive()
	cancel := &trace.Cancel{Outer: ctx.Cancel, Order: c.m.next()}
	child.Cancel, child.ended = cancel, c.m.heap.New()
	return child, value.Of(&Func{
		Run: func(call *Invocation) *value.Value {
			m := call.m
			m.heap.Store(child.ended, value.True)
			if m.path.waited != nil && !slices.Contains(cancel.Routines, m.scope.routine) {
				cancel.Routines = append(cancel.Routines, m.scope.routine)
			}
			return value.Zero
		},
		Escape: func() { cancel.Escaped = true },
	})
}

// Bound returns a child of ctx with one more deadline. A limit of None adds nothing.
func (c *Invocation) Bound(ctx *Context, kind trace.DeadlineKind, limit trace.Limit) *Context {
	if limit.State == trace.None {
		return ctx
	}
	m := c.m
	child := ctx.Derive()
	child.Sometimes = limit.State == trace.Partial && (ctx.Deadline == nil || ctx.Sometimes)
	child.Deadline = &trace.Deadline{Limit: limit, Kind: kind, At: c.At, Outer: ctx.Deadline, Base: &ctx.Context, Order: m.next()}
	// Code that asks for a context's deadline first sets one only where it is needed.
	child.Deadline.Derived = limit.Derived || ctx.Deadline != nil && kind == trace.ContextDeadline && m.frame != nil && m.frame.callsFunc(ir.Symbol{Package: "context", Name: "Context.Deadline"})
	if ctx.Origin != trace.Detached {
		child.Deadline.Write = m.scope.write
	}
	if m.recording() {
		m.out.Deadlines = append(m.out.Deadlines, child.Deadline)
	}
	return child
}

// Limit reads a duration as a timeout. Zero and less mean that there is none.
func Limit(v *value.Value) trace.Limit {
	limit := trace.Limit{Written: v.At, Set: v.Set, Derived: v.Has(value.Remaining)}
	if v.Kind != value.KindText {
		limit.Setting = v.Text
	}
	lo, hi, known := v.Range()
	switch {
	case v.Kind == value.KindUnknown:
		limit.Min, limit.Max = toDuration(v.Lo), toDuration(v.Hi)
	case !known:
	case hi <= 0:
		limit.State = trace.None
	default:
		limit.State, limit.Min, limit.Max = choose(lo <= 0, trace.Partial, trace.Known), toDuration(max(lo, 0)), toDuration(hi)
	}
	return limit
}

func toDuration(n float64) time.Duration { return time.Duration(max(min(n, 1<<63-1024), -(1 << 62))) }

// Timeout reads a duration that is given to the call as a timeout, and checks its unit.
func (c *Invocation) Timeout(v *value.Value) trace.Limit {
	c.m.checkUnit(v, c.At, c.At.Callee())
	limit := Limit(v)
	if limit.Set == nil {
		limit.Set = c.At
	}
	return limit
}

func (m *machine) checkUnit(v *value.Value, at *trace.Path, name string) {
	if !m.recording() {
		return
	}
	slip := &trace.Slip{At: at, Written: v.At, Name: name}
	n, exact := v.Exact()
	if exact {
		slip.Value = toDuration(n)
	}
	switch {
	case v.Has(value.UnitTwice):
		slip.Kind = trace.UnitTwice
	case v.Has(value.UnitAdded):
		slip.Kind = trace.UnitAdded
	case v.Has(value.HasUnit) || !exact || n <= 0 || n >= float64(time.Millisecond):
		return
	}
	m.out.Slips = append(m.out.Slips, slip)
}

// hold is a deadline that the running code has been given by a server or a middleware.
type hold struct {
	ctx   *Context
	outer *hold
}

// heldIn is a context with a deadline that a frame has made.
type heldIn struct {
	ctx   *Context
	block int32
}

// holdResults notes the contexts with a deadline that a call gives to the user's code.
func (m *machine) holdResults(f *frame, c *Invocation, result *value.Value) {
	if i := slices.Index(c.Call.Results, ir.Context); i >= 0 && f.Own && m.recording() {
		if len(c.Call.Results) > 1 {
			result = result.Part(i)
		}
		if ctx, ok := value.As[*Context](result); ok && ctx.Deadline != nil && ctx.Deadline.Order > m.scope.since {
			f.held = append(f.held, heldIn{ctx, f.block})
		}
	}
}

func (m *machine) live(ctx *Context) bool {
	if ctx.Deadline.Order <= m.scope.since {
		return false
	}
	for ; ctx != nil && ctx.Deadline != nil; ctx = ctx.parent {
		if ctx.ended != nil && !m.heap.Peek(ctx.ended).Is(0) {
			return false
		}
	}
	return true
}

// cancelled reports whether ctx has ended on every path to here.
func (m *machine) cancelled(ctx *Context) bool {
	for ; ctx != nil && ctx.Cancel != nil; ctx = ctx.parent {
		if ctx.ended != nil && m.heap.Peek(ctx.ended).Is(1) {
			return true
		}
	}
	return false
}

// cancelledOnTrial reports whether the failure on trial has led the code to cancel a context that outlives the attempt.
func (m *machine) cancelledOnTrial(ctx *Context) bool {
	for ; ctx != nil && ctx.Cancel != nil; ctx = ctx.parent {
		if ctx.ended != nil && ctx.ended.Born <= m.trial.began && m.heap.Peek(ctx.ended).Is(1) {
			return m.path.passed
		}
	}
	return false
}

// holds yields the contexts with a deadline that are at hand, the innermost
// first, each with the frame that made it or nil.
func (m *machine) holds(yield func(*Context, *frame) bool) {
	for f := m.frame; f != nil; f = f.caller {
		for _, held := range slices.Backward(f.held) {
			if f.dominated(held.block) && m.live(held.ctx) && !yield(held.ctx, f) {
				return
			}
		}
	}
	for held := m.scope.held; held != nil; held = held.outer {
		if m.live(held.ctx) && !yield(held.ctx, nil) {
			return
		}
	}
}

func (m *machine) holding() bool { return m.holdingKey() != 0 }

func (m *machine) holdingKey() uint64 {
	for ctx := range m.holds {
		return uint64(ctx.Deadline.Order)
	}
	return 0
}

func (f *frame) dominated(by int32) bool {
	block := f.block
	for block > by {
		block = f.Blocks[block].Dom
	}
	return block == by
}

// serve notes that the context's deadlines have been given to a step that can fail.
func (ctx *Context) serve() {
	for each := range ctx.Deadline.Outward() {
		each.Served = true
	}
}

func (m *machine) carry(deadline *trace.Deadline) {
	for each := range deadline.Outward() {
		each.Carried = true
	}
}

// atHand returns the deadline that a call on ctx was meant to carry and does not, if any.
// A deadline that has served an earlier step says little about the steps after it.
func (m *machine) atHand(ctx *Context) *trace.Deadline {
	ownDeadline := false
	for each := range ctx.Deadline.Outward() {
		ownDeadline = ownDeadline || each.Kind == trace.ContextDeadline && each.At.Site.Func.Own
	}
	for f := m.frame; f != nil && !f.Own; f = f.caller {
		if f.Blocks[f.block].OnError {
			return nil // a dependency cleans up after a failure
		}
	}
	for held, maker := range m.holds {
		deadline := held.Deadline
		if ctx.Deadline.Inherits(deadline) {
			return nil
		}
		given, served := maker == nil || m.given(deadline, maker), deadline.Carried || deadline.Served
		switch {
		case !given && !served && m.awaited[deadline] != nil && !m.scope.loop.within(m.awaited[deadline]):
			// It bounded a loop that is over.
		case !ctx.Origin.Endless():
			if !served && !ownDeadline && ctx.descends(deadline.Base) {
				return deadline
			}
		case given:
			return deadline
		case served && ctx.descends(deadline.Base):
			// The code went back to the context that it had before that step.
		case !ownDeadline && (!served || maker == m.frame && (ctx.At.Own() == nil || ctx.At.Own().Site.Func == maker.Func) || deadline.Base.Origin != trace.Background):
			return deadline
		}
	}
	return nil
}

func (ctx *Context) descends(base *trace.Context) bool {
	for ; ctx != nil; ctx = ctx.parent {
		if &ctx.Context == base {
			return true
		}
	}
	return false
}

// given reports whether a running function below maker received the deadline as an argument.
func (m *machine) given(deadline *trace.Deadline, maker *frame) bool {
	for f := m.frame; f != maker; f = f.caller {
		for i, arg := range f.args() {
			if f.Params[i] == ir.Request {
				arg = m.Models.RequestContext(m.invocation(nil), arg)
			}
			if ctx, ok := value.As[*Context](arg); ok && ctx.Deadline.Inherits(deadline) {
				return true
			}
		}
	}
	return false
}

// Invoke implements the methods of context.Context.
func (ctx *Context) Invoke(c *Invocation) *value.Value {
	switch c.Call.Method {
	case "Done":
		if ctx.Deadline != nil && c.m.trial == nil {
			c.m.awaited[ctx.Deadline], ctx.Deadline.Awaited = c.m.scope.loop, true
		}
		return value.Of(&done{ctx: ctx})
	case "Err":
		if c.m.trial != nil {
			c.m.heeds(ctx.cancellable())
			return choose(c.m.cancelledOnTrial(ctx), value.Unknown(value.NonNil), value.Zero)
		}
	case "Value":
		// The user's own keys may be set by middleware out of sight; a dependency asks for overrides.
		item, complete := ctx.Find(func(key *value.Value) bool {
			return value.Compare(token.EQL, key, c.Arg(1)).Is(1) && sameType(key, c.Arg(1))
		})
		if item != nil {
			return item
		}
		if complete && c.At != nil && !c.At.Site.Func.Own {
			return value.Zero
		}
	case "Deadline":
		has := value.Unknown(0)
		if ctx.Deadline == nil && ctx.Origin != trace.OutOfSight && ctx.Origin != trace.RPCInbound {
			has = value.False
		} else if ctx.Deadline != nil && !ctx.Sometimes {
			has = value.True
		}
		c.m.path.converts = c.m.path.converts || ctx.Origin == trace.OutOfSight && ctx.Deadline == nil && c.At.Own() == c.At
		return value.Tuple(value.Unknown(value.Remaining), has)
	}
	return c.Results(0)
}

func (ctx *Context) cancellable() bool {
	return !ctx.Origin.Endless() || ctx.Deadline != nil || ctx.Cancel != nil
}

func sameType(a, b *value.Value) bool {
	return a.Type == b.Type || a.Type != nil && b.Type != nil && *a.Type == *b.Type
}
