package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// recursiveCall is the end of one turn of a recursion, and the start of the next.
type recursiveCall struct {
	point
	args []*value.Value
}

// recur stands in for a call of a function that is already running in first.
func (m *machine) recur(first *frame, c *Invocation) *value.Value {
	if t := m.trial; t != nil && t.recursion == first.function {
		if t.recurred == nil || m.path.passed && !t.recurred.passed {
			t.recurred = &recursiveCall{m.fork(), c.Args}
		}
		m.path.dead = true
	}
	if !m.walks(first) {
		first.recursion = c.At
	}
	if m.trial.failing() && m.path.passed {
		return m.Models.Outcome(c, m.trial.failure)
	}
	return m.unknownResults(first.Results, 0)
}

// walks reports whether the running code is in a loop over items, or in a dependency's callback,
// that began within first. A function that calls itself from there goes down a tree.
func (m *machine) walks(first *frame) bool {
	for loop := m.scope.loop; loop != nil && loop.frame != nil && loop.frame.depth >= first.depth; loop = loop.outer {
		if loop.items || loop.loop != nil && loop.loop.Kind == ir.SliceLoop {
			return true
		}
	}
	for f := m.frame; first.Own && f != first; f = f.caller {
		if !f.Own {
			return true
		}
	}
	return false
}

// reviewFrame looks, once a function has run, for the retries that are not
// loops, and for what the function does about failures.
func (m *machine) reviewFrame(f *frame, c *Invocation, captures []*value.Value, start point, operations []operation) {
	if len(operations) == 0 {
		return
	}
	rerun := func(args []*value.Value) *frame {
		again := m.newFrame(f.function, c.with(args), captures)
		m.frame = again
		m.runFrame(again)
		m.frame = again.caller
		return again
	}
	if f.recursion != nil {
		own := slices.DeleteFunc(slices.Clone(operations), func(op operation) bool {
			return op.call == nil && f.recursion.Beside(op.at) == nil || !f.hearsOf(op)
		})
		m.review(&trace.Retry{At: f.recursion, Order: f.order}, own, start, m.frame, func() func() (bool, bool) {
			args := c.Args
			return func() (again, leaves bool) {
				t := m.trial
				tried := t.ran > 0
				t.recursion, t.recurred, t.frame = f.function, nil, m.frame
				leaves = slices.ContainsFunc(rerun(args).outcomes, func(o outcome) bool { return o.passed || tried })
				if t.recurred == nil {
					return false, leaves
				}
				args = t.recurred.args
				m.resume(t.recurred.point)
				return true, leaves
			}
		})
	}
	if f.Own {
		m.reviewSecondTry(f, start, operations, func() { rerun(c.Args) })
		m.reviewFallbacks(f, start, operations, func() { rerun(c.Args) })
	}
}

// hearsOf reports whether the call by which f comes to an operation has a result that can say that it failed.
func (f *frame) hearsOf(op operation) bool {
	at := op.at.Beside(f.beginning())
	return at == nil || at.Call == nil || len(at.Call.Results) == 0 || slices.ContainsFunc(at.Call.Results, func(class ir.Class) bool {
		return class == ir.Error || class == ir.Response || class == ir.Bool || class == ir.Int
	})
}

// markOtherNames marks the text that a recursion makes or chooses after its operation and passes on, as it names something else.
// A bool that it chooses makes another request too, if that is tested on the way.
func (m *machine) markOtherNames(f *frame, in *ir.Instr, c *Invocation) {
	t := m.trial
	if t == nil || t.recursion == nil || !m.path.passed || in.Call.Mode != ir.Static || !m.isOwn(in.Call.Func) {
		return
	}
	for i, ref := range in.Args {
		if ref < 0 && !m.reports(in.Call) {
			class := f.Consts[^ref].Class
			c.Args[i] = c.Args[i].With(choose(class == ir.String, value.Item, 0) | choose(class == ir.Bool, value.Flipped, 0))
		}
		made := f.InstrOf(ref)
		if made != nil && made.Class == ir.String && slices.Contains([]ir.Op{ir.OpCall, ir.OpSlice, ir.OpBinary}, made.Op) && !c.Args[i].Has(value.Renewed|value.Fresh) {
			c.Args[i] = c.Args[i].With(value.Item)
		}
	}
}

// reviewSecondTry finds a call that is written out again for when it fails.
func (m *machine) reviewSecondTry(f *frame, start point, operations []operation, rerun func()) {
	here := f.beginning()
	remote := slices.DeleteFunc(slices.Clone(operations[:min(len(operations), 4*maxRemoteOperations)]), func(op operation) bool { return op.call == nil })
	for i, op := range remote {
		second := op.at.Beside(here)
		j := slices.IndexFunc(remote[:i], func(other operation) bool {
			if !sameOperation(other.call, op.call) {
				return false
			}
			earlier := other.at.Beside(here)
			return second != nil && earlier != nil && !trace.Same(earlier, second) && earlier.Callee() == second.Callee()
		})
		if j < 0 {
			continue
		}
		if n := len(op.call.Retries); n > 0 && op.call.Retries[n-1].At.Beside(here) == op.call.Retries[n-1].At {
			// The first attempt stands before the loop that makes the others.
			if retry := op.call.Retries[n-1]; retry.Repeats() {
				retry.CountEarlierAttempt()
			}
			continue
		}
		first := remote[j]
		looped := slices.ContainsFunc(remote, func(other operation) bool {
			at := other.at.Beside(here)
			return at != nil && at.Callee() == second.Callee() && f.inLoop(at)
		})
		if earlier := first.at.Beside(here); looped || !f.sameArguments(earlier, second) || !f.leadsTo(earlier, second) {
			continue
		}
		template := &trace.Retry{At: second, Order: f.order}
		if retry := m.judge(template, first, start, m.frame, func() func() (bool, bool) {
			return func() (bool, bool) {
				m.trial.straight = true
				rerun()
				return false, true
			}
		}); retry != nil {
			retry.Attempts = 2
			first.call.Retries = append(first.call.Retries, retry)
		}
		return
	}
}

// blockOf returns the block in which f makes a call, or -1.
func (f *frame) blockOf(call *trace.Path) int32 {
	return int32(slices.IndexFunc(f.Blocks, func(block ir.Block) bool {
		return slices.ContainsFunc(f.Instrs[block.First:block.End], func(in ir.Instr) bool {
			return in.Line == call.Site.Line && in.Column == call.Site.Column
		})
	}))
}

// inLoop reports whether a call of f lies in one of its loops.
func (f *frame) inLoop(call *trace.Path) bool {
	block := f.blockOf(call)
	return slices.ContainsFunc(f.Loops, func(loop ir.Loop) bool { return block >= loop.First && block < loop.End })
}

// leadsTo reports whether one call of f can be followed by another, loops aside.
func (f *frame) leadsTo(first, second *trace.Path) bool {
	from, to := f.blockOf(first), f.blockOf(second)
	reached := map[int32]bool{from: true}
	for block := max(from, 0); block < to; block++ {
		for _, next := range f.Blocks[block].Succs {
			reached[next] = reached[next] || reached[block]
		}
	}
	return reached[to]
}

// sameArguments reports whether two calls in f begin with the same receiver and
// text, so that the second is not a request for something else.
func (f *frame) sameArguments(a, b *trace.Path) bool {
	var calls []*ir.Instr
	for i := range f.Instrs {
		in := &f.Instrs[i]
		if in.Op == ir.OpCall && (in.Line == a.Site.Line && in.Column == a.Site.Column || in.Line == b.Site.Line && in.Column == b.Site.Column) {
			calls = append(calls, in)
		}
	}
	if len(calls) != 2 {
		return false
	}
	// Two variables of one type are two receivers.
	if args := calls[1].Args; len(args) > len(calls[1].Call.Params) && args[0] != calls[0].Args[0] && f.InstrOf(args[0]) != nil && f.InstrOf(args[0]).Op == ir.OpAlloc {
		return false
	}
	return slices.EqualFunc(calls[0].Args, calls[1].Args, func(x, y ir.Ref) bool { return f.sameOperand(x, y, 4) })
}

func (fn *function) sameOperand(x, y ir.Ref, depth int) bool {
	a, b := fn.InstrOf(x), fn.InstrOf(y)
	if x == y || a == nil || b == nil || depth == 0 {
		return x == y
	}
	return a.Op == b.Op && a.Name == b.Name && a.N == b.N && (a.Call == nil) == (b.Call == nil) && (a.Call == nil || a.Call.Func == b.Call.Func) &&
		slices.EqualFunc(a.Args, b.Args, func(x, y ir.Ref) bool { return fn.sameOperand(x, y, depth-1) })
}
