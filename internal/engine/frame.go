package engine

import (
	"go/token"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// frame is one call of a summary.
type frame struct {
	*function
	caller *frame
	// at is the call that made the frame; nil for an entry point.
	at   *trace.Path
	regs []*value.Value

	block int32
	instr *ir.Instr
	// edges are the paths that wait to enter a block.
	edges    []edge
	outcomes []outcome
	// halted is the last path that ended in an exit or a panic, or in a loop with no way out.
	halted  *point
	endless bool
	defers  []*Invocation
	held    []heldIn
	// depth counts frames, and dependencyDepth those since the user's code.
	depth, dependencyDepth int
	// indirect is set when the frame was reached through a func value or an interface.
	indirect bool
	// recursion is where the function calls itself.
	recursion *trace.Path
	order     int
	// began is the age of the objects that existed before the call.
	began int32
}

type edge struct {
	point
	from, to int32
	phis     []*value.Value
}

func (f *frame) site(line, column int32) ir.Site {
	return ir.Site{Func: f.Func, Line: line, Column: column}
}

// position returns the path to the current instruction.
func (f *frame) position() *trace.Path {
	return f.at.Extend(f.site(f.instr.Line, f.instr.Column), f.instr.Call)
}

// beginning returns the path to where the function begins.
func (f *frame) beginning() *trace.Path { return f.at.Extend(f.site(f.Line, f.Column), nil) }

func (f *frame) args() []*value.Value { return f.regs[:len(f.Params)] }

// enter runs a function. It reports false when the budget ran out first.
func (m *machine) enter(fn *function, c *Invocation, captures []*value.Value) (*value.Value, bool) {
	f := m.newFrame(fn, c, captures)
	budget := callBudget
	switch {
	case f.caller == nil:
		budget = entryBudget
	case f.dependencyDepth == 1 && !slices.Contains(fn.Params, ir.Function):
		budget = dependencyBudget
	}
	// However costly its calls are, an entry point runs to its end.
	topLevel := f.depth == 1 && m.trial == nil
	if topLevel {
		least := choose(m.surveying, leastSurveyBudget, leastCallBudget)
		budget = min(budget, max(m.limit-m.used()-least, least))
		defer func() { m.limit = max(m.limit, m.used()+leastCallBudget) }()
		m.limit = max(m.limit, m.used()+budget+least)
	}
	outerLimit, start, first := m.allow(budget), m.here(), len(m.attempts)
	m.frame = f
	if m.recording() {
		m.noteReceiver(f)
	} else if m.surveying && fn.Traits&ir.IsClosure != 0 {
		m.task.ran[fn] = true
	}
	steps := m.steps
	result := m.runFrame(f)
	m.lastCost = m.steps - steps
	finished := !m.spent()
	m.frame, m.limit = f.caller, outerLimit
	if !finished {
		m.resume(start)
		m.path.dead = m.spent() && !topLevel
		return nil, false
	}
	if m.recording() {
		fn.visited = true
		m.reviewFrame(f, c, captures, start, m.attempts[first:])
	}
	return result, true
}

func (m *machine) newFrame(fn *function, c *Invocation, captures []*value.Value) *frame {
	f := &frame{function: fn, caller: m.frame, at: c.At, indirect: c.indirect, order: m.next(), began: m.heap.Now()}
	if f.caller != nil {
		f.depth, f.dependencyDepth = f.caller.depth+1, f.caller.dependencyDepth
	}
	if f.dependencyDepth++; fn.Own {
		f.dependencyDepth = 0
	}
	f.regs = make([]*value.Value, fn.Register(int32(len(fn.Instrs))))
	for i := range fn.Params {
		f.regs[i] = c.Arg(i)
	}
	copy(f.regs[len(fn.Params):], captures)
	m.steps += 4 + len(f.regs)/16
	return f
}

func (m *machine) runFrame(f *frame) *value.Value {
	f.edges = append(f.edges, edge{point: m.here(), from: -1})
	m.runBlocks(f, 0, int32(len(f.Blocks)), -1)
	if m.spent() {
		return nil
	}
	result := m.leave(f)
	m.runDeferred(f)
	return result
}

// leave joins the returns of f. Those that report an error are left out where
// others exist: callers go on to use only what a success gives them.
func (m *machine) leave(f *frame) *value.Value {
	if len(f.outcomes) == 0 && f.halted != nil {
		m.resume(*f.halted)
		m.path.dead = !f.endless || m.trial != nil
		return m.unknownResults(f.Results, 0)
	}
	outcomes := prefer(f.outcomes, func(o outcome) bool { return o.passed })
	if m.trial.failing() && len(outcomes) > 0 && outcomes[0].passed {
		return m.settle(outcomes)
	}
	all := len(outcomes)
	outcomes = prefer(outcomes, func(o outcome) bool { return !o.failing })
	if m.trial != nil && len(outcomes) < all && outcomes[0].passed && f.Own {
		m.trial.wavers = true
	}
	result := m.settle(outcomes)
	if m.trial != nil || len(outcomes) == all {
		return result
	}
	if result.Kind != value.KindTuple {
		return value.Unknown(0)
	}
	return value.Tuple(append(slices.Clone(result.Parts[:len(result.Parts)-1]), value.Unknown(0))...)
}

func (m *machine) runDeferred(f *frame) {
	if len(f.defers) == 0 || m.path.dead {
		return
	}
	outer := m.scope
	m.scope.since, m.scope.write = m.next(), nil
	calls := len(m.out.Calls)
	for _, c := range slices.Backward(f.defers) {
		before := m.here()
		if m.call(c); m.path.dead {
			m.resume(before)
		}
	}
	if !f.Own {
		markCleanUp(m.out.Calls[calls:])
	}
	m.scope = outer
}

// runBlocks runs the waiting paths through Blocks[first:end]. The loop that
// starts at header is the caller's business; others are run as they are met.
func (m *machine) runBlocks(f *frame, first, end, header int32) {
	for !m.spent() {
		next := end
		for i := range f.edges {
			if to := f.edges[i].to; to >= first && to < next {
				next = to
			}
		}
		m.steps += len(f.edges) / 8
		if next == end {
			return
		}
		if block := &f.Blocks[next]; block.Loop >= 0 && next != header {
			m.runLoop(f, &f.Loops[block.Loop])
			first = f.Loops[block.Loop].End
		} else {
			m.runBlock(f, next)
			first = next + 1
		}
	}
}

// gather takes the paths that wait at a block and joins them into one.
func (m *machine) gather(f *frame, block int32) (edge, bool) {
	var few [4]edge
	arrivals, rest := few[:0], f.edges[:0]
	for _, e := range f.edges {
		if e.to == block {
			arrivals = append(arrivals, e)
		} else {
			rest = append(rest, e)
		}
	}
	f.edges = rest
	if len(arrivals) == 0 {
		return edge{}, false
	}
	arrivals = prefer(arrivals, func(e edge) bool { return e.passed })
	joined := arrivals[0]
	m.resume(joined.point)
	if len(arrivals) > 1 {
		joined.phis = slices.Clone(joined.phis)
	}
	for _, e := range arrivals[1:] {
		join := m.absorb(e.point)
		for i := range joined.phis {
			joined.phis[i] = join(joined.phis[i], e.phis[i])
		}
	}
	joined.point = m.here()
	return joined, true
}

func (m *machine) runBlock(f *frame, index int32) {
	arrival, _ := m.gather(f, index)
	block := &f.Blocks[index]
	f.block = index
	if f.Symbol.Package == m.Package.Path && m.recording() {
		if f.ran == nil {
			f.ran = make([]bool, len(f.Blocks))
		}
		f.ran[index] = true
	}
	results := f.regs[f.Register(0):]
	copy(results[block.First:], arrival.phis)
	m.steps += 1 + int(block.End-block.First)
	for i := block.First + int32(len(arrival.phis)); i < block.End; i++ {
		f.instr = &f.Instrs[i]
		results[i] = m.execute(f, f.instr)
		if m.path.dead {
			m.halt(f)
			return
		}
	}
	switch block.Exit {
	case ir.Jump:
		m.follow(f, block.Succs[0])
	case ir.Branch:
		m.decide(f, block)
	case ir.Return:
		m.finish(f, block)
	case ir.Halt:
		m.halt(f)
	}
}

// halt keeps the state in which a program ends, for what its goroutines and handlers see.
func (m *machine) halt(f *frame) {
	if !f.endless && (f.halted == nil || !f.Blocks[f.block].OnError) {
		halted := m.here()
		f.halted = &halted
	}
}

// follow sends the current path on to a block.
func (m *machine) follow(f *frame, to int32) {
	e := edge{point: m.here(), from: f.block, to: to}
	target := &f.Blocks[to]
	if target.First < target.End && f.Instrs[target.First].Op == ir.OpPhi {
		way := slices.Index(target.Preds, f.block)
		for i := target.First; i < target.End && f.Instrs[i].Op == ir.OpPhi; i++ {
			e.phis = append(e.phis, m.assigned(f, f.Instrs[i].Args[way]))
		}
	}
	f.edges = append(f.edges, e)
}

func (m *machine) decide(f *frame, block *ir.Block) {
	condition := m.operand(f, block.Args[0])
	truth, known := condition.Truth()
	// No program is written to fail every time: the engine has lost what a callee filled in.
	known = known && !(m.recording() && f.Symbol.Package == m.Package.Path && f.failsForSure(block, truth))
	doubtful := m.trial != nil && !known && m.trial.branched(m, condition)
	if t := m.trial; t != nil && f == t.frame && f.mayLeaveLoop(block) {
		t.pages = t.pages || !known && condition.Has(value.Item)
		if m.isStopFlag(f, block.Args[0]) {
			m.heeds(true)
		}
	}
	if m.trial != nil && condition.Has(value.Flipped) && !m.path.passed {
		m.path.moved = true
	}
	if known {
		m.follow(f, block.Succs[choose(truth, 0, 1)])
		return
	}
	m.scope.loop.tests(f, block, condition)
	start := m.fork()
	if chosen, ok := condition.Native.(*selectCase); ok {
		m.communicate(chosen)
	}
	for side, to := range block.Succs {
		if side > 0 {
			m.resume(start)
		}
		if doubtful {
			m.path.doubt = start.doubt.deeper(f.singlesOut(block, side))
		}
		m.follow(f, to)
	}
}

// singlesOut reports whether a side of a branch on a failure is the one on which it has matched something, other than a test of whether to retry.
func (f *frame) singlesOut(block *ir.Block, side int) bool {
	test := f.InstrOf(block.Args[0])
	switch {
	case test == nil:
	case test.Op == ir.OpCall && ir.Mentions(test.Call.Method, "retr", "transient", "temporary", "recoverable", "timeout"):
		return false
	case test.Op == ir.OpBinary && test.Args[1] < 0 && f.Consts[^test.Args[1]].Kind == ir.ConstZero:
		return false
	case test.Op == ir.OpBinary && test.Operator() == token.NEQ:
		return side == 1
	}
	return side == 0
}

// failsForSure reports whether a decided branch gives up on the error of the call just before it.
func (f *frame) failsForSure(block *ir.Block, truth bool) bool {
	taken := &f.Blocks[block.Succs[choose(truth, 0, 1)]]
	return taken.OnError && !block.OnError && taken.Exit != ir.Jump && f.calls(block)
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func (m *machine) finish(f *frame, block *ir.Block) {
	o := outcome{point: m.here(), result: value.Zero}
	if results := m.operands(f, block.Args); len(results) > 0 {
		last := results[len(results)-1]
		o.result = choose(len(results) == 1, last, value.Tuple(results...))
		o.failing = f.Results[len(results)-1] == ir.Error && (last.NotNil() || block.OnError && !last.IsNil())
	}
	if m.trial != nil && m.trial.returned != nil {
		m.trial.returned(f, block, o)
	}
	f.outcomes = append(f.outcomes, o)
}
