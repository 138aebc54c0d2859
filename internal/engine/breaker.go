package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// circuit follows a breaker from the call that builds it, to learn whether a second call can ever reach it.
type circuit struct {
	value.IsNative
	*trace.Breaker
	holder *value.Object
	// task, loop and heap are those of the moment when it was built.
	task *task
	loop *loopScope
	heap value.State
	// user is the frame that ran an operation under it.
	user *frame
}

// circuitField is where the library's own value holds its circuit.
const circuitField = "·circuit"

// NewBreaker makes the struct that holder points to a circuit breaker, and returns holder.
func (c *Invocation) NewBreaker(holder *value.Value, breaker *trace.Breaker) *value.Value {
	m := c.m
	breaker.Built = c.At
	made := &circuit{Breaker: breaker, holder: holder.Object, task: m.task, loop: m.scope.loop, heap: m.heap.State()}
	c.Set(holder, circuitField, value.Of(made))
	// Only a survey may come upon a breaker that a method builds on first use.
	if m.recording() || m.trial == nil && c.At.Site.Func.Symbol.Package == m.Package.Path {
		m.out.Breakers = append(m.out.Breakers, breaker)
	}
	// What becomes of one that another package builds for itself is for that package to tell.
	if !m.recording() || m.frame == nil || m.scope.settled {
		breaker.Kept = true
		return holder
	}
	root := m.frame
	for root.caller != nil {
		root = root.caller
	}
	breaker.Kept = !m.mayRunAgain(root)
	c.Later(func() { breaker.Kept = breaker.Kept || made.PerCall == nil || m.survives(made, root) })
	return holder
}

// mayRunAgain reports whether the running code is more than a program's start-up.
func (m *machine) mayRunAgain(root *frame) bool {
	if m.scope.loop != nil || m.scope.inbound != nil {
		return true
	}
	return m.Package.Name != "main" && root.Traits&ir.IsInitialiser == 0 && !strings.HasPrefix(root.Symbol.Name, "init#")
}

// survives reports whether a breaker can be reached once its task has ended, or by a recursion within it.
func (m *machine) survives(b *circuit, root *frame) bool {
	for f := b.user; f != nil; f = f.caller {
		if f.recursion != nil {
			return true
		}
	}
	left := slices.Concat(b.task.handed, b.task.kept)
	for _, o := range root.outcomes {
		left = append(left, o.result.OrZero())
	}
	return m.reaches(left, b.holder)
}

// reaches reports whether any of values leads to an object. A search that runs out of budget, or loses the trail, says that one does.
func (m *machine) reaches(values []*value.Value, target *value.Object) (found bool) {
	m.aside(surveyBudget, func() {
		e := &escapes{m: m, seen: map[*value.Object]bool{}}
		for _, v := range values {
			e.visit(v, false, false)
		}
		_, found = e.seen[target]
		found = found || e.lost || m.spent()
	})
	return found
}

// cached reports whether a breaker has been stored in something older, where a later turn of its loop can find it.
func (m *machine) cached(b *circuit) bool {
	var stored []*value.Value
	for _, o := range m.heap.Changed(b.heap) {
		if o.Born < b.holder.Born {
			stored = append(stored, m.whole(o))
		}
	}
	return m.reaches(stored, b.holder)
}

// UseBreaker notes that the call runs an operation under the breaker that holder points to, and returns it.
// It returns nil if holder is provably none, and a blank breaker for one that is out of sight.
func (c *Invocation) UseBreaker(holder *value.Value) *trace.Breaker {
	m := c.m
	held := c.Get(holder, circuitField, ir.Pointer)
	if held.IsNil() && !holder.Present().IsNil() {
		return nil
	}
	used := &trace.Breaker{}
	for _, choice := range held.Choices() {
		b, ok := value.As[*circuit](choice)
		if !ok {
			continue
		}
		if used = b.Breaker; m.recording() && !b.Kept {
			b.Kept = b.task != m.task || b.loop != m.scope.loop || b.PerCall != nil && !trace.Same(b.PerCall, c.At) ||
				b.loop != nil && (holder.Present().Kind == value.KindChoice || b.PerCall != nil || m.cached(b) || b.lazy(m.frame))
			b.PerCall, b.user = c.At, m.frame
		}
	}
	return used
}

// lazy reports whether the breaker is built on only some of the turns of a loop that is running under f.
func (b *circuit) lazy(f *frame) bool {
	for f != nil && f != b.loop.frame {
		f = f.caller
	}
	if f == nil {
		return true
	}
	built := b.Built.Beside(b.loop.at)
	for i, block := range f.Blocks {
		if built != nil && slices.ContainsFunc(f.Instrs[block.First:block.End], func(in ir.Instr) bool { return in.Call != nil && in.Call == built.Call }) {
			return !f.dominated(int32(i))
		}
	}
	return false
}

// Counted is Guarded for a breaker that judges an operation by its result. It also
// makes each request of the operation answer 503, to see if the breaker takes that for a failure.
func (c *Invocation) Counted(breaker *trace.Breaker, isFailure func(result *value.Value) *value.Value, work func() *value.Value) (*value.Value, bool) {
	m := c.m
	start, first := m.fork(), len(m.attempts)
	result, ran := c.Guarded(breaker, work)
	if !m.recording() || breaker.Built == nil || breaker.IgnoresServerErrors != nil || m.spent() || m.path.dead || m.trialSteps > trialsBudget {
		return result, ran
	}
	i := slices.IndexFunc(m.attempts[first:], func(op operation) bool { return op.call != nil && op.call.Protocol == trace.HTTP })
	if i < 0 {
		return result, ran
	}
	t := &trial{op: m.attempts[first+i], failure: trace.Unavailable, frame: m.frame, enough: maxTurns}
	ignored := false
	m.hold(t, start, trialBudget, func() { ignored = isFailure(work()).Is(0) && m.path.passed && !m.path.dead })
	// Code that reads the status may well hand it to something out of sight.
	if ignored && !t.broken && !t.readsStatus {
		breaker.IgnoresServerErrors = t.op.at
	}
	return result, ran
}
