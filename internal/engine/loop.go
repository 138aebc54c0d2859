package engine

import (
	"go/token"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// loopScope is a loop, or a library's retry, that is running.
type loopScope struct {
	at    *trace.Path
	outer *loopScope
	frame *frame
	loop  *ir.Loop
	// items is set when each turn has other inputs, and unbounded when the input decides how many there are.
	items, unbounded bool
	// presumed is set when that input may be settings.
	presumed bool
	// consumes is set for a loop that is unbounded once it receives from a channel.
	consumes bool
	source   *ir.Instr
	waits    bool
	spawns   int
	// waitedBefore is the last wait on the way to the loop.
	waitedBefore *trace.Wait
}

// repeating returns the innermost loop that may run one operation twice.
func (l *loopScope) repeating() *trace.Path {
	for ; l != nil; l = l.outer {
		if !l.items {
			return l.at
		}
	}
	return nil
}

// mayRetry reports whether some loop around may be a retry that waits.
func (l *loopScope) mayRetry() bool {
	return l != nil && (!l.items && (l.waits || l.loop != nil && l.loop.Kind == ir.CountLoop) || l.outer.mayRetry())
}

// mayBatch reports whether a loop of f may be cutting a list into parts for the loop within it.
func (l *loopScope) mayBatch(f *frame) bool {
	return l != nil && l.frame == f && l.loop != nil && (l.loop.Kind == ir.SliceLoop || l.loop.Kind == ir.CountLoop)
}

func (l *loopScope) within(other *loopScope) bool {
	return l != nil && (l == other || l.outer.within(other))
}

func (l *loopScope) mayRepeat() bool { return l.repeating() != nil }

// tests notes a loop that goes on for as long as its input has more, as "for rows.Next()" does.
func (l *loopScope) tests(f *frame, block *ir.Block, condition *value.Value) {
	if l == nil || l.frame != f || l.loop == nil || l.loop.Kind != ir.OpenLoop || f.block != l.loop.First || !condition.Has(value.Input) {
		return
	}
	asks := block.First < block.End && f.Instrs[block.End-1].Op == ir.OpCall
	l.unbounded = l.unbounded || (asks || condition.Has(value.Length)) && !f.stopsAtCount(l.loop)
}

func (m *machine) runLoop(f *frame, loop *ir.Loop) {
	entry, _ := m.gather(f, loop.First)
	entry.point = m.fork()
	scope := &loopScope{
		at: f.at.Extend(f.site(loop.Line, loop.Column), nil), outer: m.scope.loop, frame: f, loop: loop,
		items: loop.Items || loop.Kind == ir.ChanLoop, consumes: loop.Kind == ir.OpenLoop || loop.Kind == ir.ChanLoop,
		spawns: len(m.spawns), waitedBefore: m.path.waited,
	}
	if loop.Kind == ir.ChanLoop {
		if ticker, _ := m.settingOf(m.operand(f, loop.Over)); ticker != nil {
			scope.items, scope.consumes = false, false
		}
	}
	scope.waits = !scope.items && m.recording() && m.effectsIn(f.function, f.Body(loop))&waits != 0
	turns := -1
	if loop.Kind != ir.OpenLoop && loop.Kind != ir.ChanLoop {
		over := m.operand(f, loop.Over)
		turns, scope.presumed = m.knownTurns(f, loop, over), over.Has(value.Presumed) || scope.outer.mayBatch(f)
		scope.unbounded = turns < 0 && over.Has(value.Input) && !m.sized[over] && !f.stopsAtCount(loop) && (loop.Kind != ir.CountLoop || over.Has(value.Length))
	}
	if loop.Kind == ir.OpenLoop {
		turns = f.countdown(loop, entry.phis)
	}
	first, began, waited, order := len(m.attempts), m.heap.Now(), m.tally.waits, m.next()
	m.scope.loop = scope
	if m.trial != nil {
		m.trial.nested++
	}
	last := m.unroll(f, loop, entry, turns)
	if m.trial != nil {
		m.trial.nested--
	}
	m.scope.loop = scope.outer
	exits := false
	for i := range f.edges {
		if e := &f.edges[i]; e.from >= loop.First && e.from < loop.End {
			exits, e.guard = true, entry.guard
			// A wait may be cut into slices, with a look at the clock before each.
			e.vague = e.vague || m.trial != nil && m.tally.waits > waited && loop.Kind == ir.OpenLoop
			e.streamed = e.streamed || loop.Kind == ir.ChanLoop || loop.Kind == ir.OpenLoop && e.from == loop.First && f.calls(&f.Blocks[loop.First]) && !f.Blocks[e.to].OnError
		}
	}
	if !exits && last != nil {
		f.halted, f.endless = last, true
	}
	if m.recording() && !m.spent() && !m.scope.settled {
		scope.waits = scope.waits || m.tally.waits > waited
		m.reviewLoop(f, loop, entry, scope, &trace.Retry{At: scope.at, Order: order, Shape: choose(scope.items, trace.Failover, trace.Retrying)}, m.attempts[first:], began)
	}
}

// maxUnrolled bounds the lists whose elements are visited one by one, as options must be.
const maxUnrolled = 24

// knownTurns returns how many elements a loop walks, or -1.
func (m *machine) knownTurns(f *frame, loop *ir.Loop, over *value.Value) int {
	switch loop.Kind {
	case ir.SliceLoop:
		if n, known := m.length(over).Exact(); known && n <= maxUnrolled {
			return int(n)
		}
	case ir.CountLoop:
		pure := !slices.ContainsFunc(f.Blocks[loop.First:loop.End], func(block ir.Block) bool { return f.calls(&block) })
		if n, known := over.Exact(); known && n >= 0 && n <= maxUnrolled && pure {
			return int(n)
		}
	case ir.MapLoop:
		header := &f.Blocks[loop.First]
		for _, in := range f.Instrs[header.First:header.End] {
			if in.Op != ir.OpNext {
				continue
			}
			if it, ok := value.As[*iterator](m.operand(f, in.Args[0])); ok && it.listed && len(it.keys) <= maxUnrolled {
				it.unrolled, it.taken = true, 0
				return len(it.keys)
			}
		}
	}
	return -1
}

// countdown returns the turns of a loop that calls the funcs of a short list from last to first, as middleware is applied, or -1.
func (f *frame) countdown(loop *ir.Loop, phis []*value.Value) int {
	header := &f.Blocks[loop.First]
	if header.Exit != ir.Branch {
		return -1
	}
	test := f.InstrOf(header.Args[0])
	if test == nil || test.Op != ir.OpBinary || test.Operator() != token.GEQ {
		return -1
	}
	if i := int(test.Args[0] - f.Register(header.First)); i >= 0 && i < len(phis) {
		if last, known := phis[i].Exact(); known && last < maxUnrolled && slices.ContainsFunc(f.Body(loop), wraps) {
			return int(last) + 1
		}
	}
	return -1
}

// wraps reports whether an instruction calls a func value that gives back the kind of thing that it takes.
func wraps(in ir.Instr) bool {
	return in.Call != nil && in.Call.Mode == ir.Dynamic && len(in.Call.Params) == 1 && slices.Equal(in.Call.Params, in.Call.Results)
}

// turn runs the body of a loop once, and returns the path that goes round again.
func (m *machine) turn(f *frame, loop *ir.Loop, start edge, end int32) (edge, bool) {
	f.edges = append(f.edges, start)
	m.runBlocks(f, loop.First, end, loop.First)
	if m.spent() {
		return edge{}, false
	}
	return m.gather(f, loop.First)
}

// unroll runs a loop for the turns that are known, and then once for all the
// rest. It returns the state in which the last turn went round, if it did.
func (m *machine) unroll(f *frame, loop *ir.Loop, next edge, turns int) *point {
	again := true
	for i := 0; i <= turns; i++ {
		if next, again = m.turn(f, loop, next, loop.End); !again {
			return nil
		}
	}
	header := &f.Blocks[loop.First]
	entry, waiting := next, len(f.edges)
	next.phis = slices.Clone(next.phis)
	for i, v := range next.phis {
		next.phis[i] = widen(v, f.Instrs[int(header.First)+i].Class)
	}
	if next, again = m.turn(f, loop, next, loop.End); !again {
		return nil
	}
	for _, o := range m.heap.Changed(entry.heap) {
		if v := m.heap.Peek(o); v.Kind == value.KindNumber && o.Written() && o.Born <= entry.heap.Born() && o.Name != drained {
			m.heap.Store(o, value.Join(v, value.Unknown(0)))
		}
	}
	next.point = m.fork()
	last := next.point

	// What the body did must reach the code after the loop. If the only way
	// out is the header's test, running that again is enough.
	leaves := func(e edge) bool { return e.passed || !last.passed }
	if slices.ContainsFunc(header.Succs, func(to int32) bool { return to >= loop.End }) && !f.calls(header) {
		m.turn(f, loop, next, loop.First+1)
		f.edges = slices.DeleteFunc(f.edges, func(e edge) bool { return e.to >= loop.First && e.to < loop.End })
	}
	if !m.spent() && !slices.ContainsFunc(f.edges[min(waiting, len(f.edges)):], leaves) && f.canLeave(loop) {
		// Reads succeed in a trial, but what is read to its end does end.
		if t := m.trial; t != nil && !t.runsOut && f.looksForEOF() {
			t.runsOut = true
			defer func() { t.runsOut = false }()
		}
		m.turn(f, loop, next, loop.End)
	}
	return &last
}

// loopAt returns the loop that starts at a site, or nil.
func (fn *function) loopAt(site ir.Site) *ir.Loop {
	if i := slices.IndexFunc(fn.Loops, func(loop ir.Loop) bool { return loop.Line == site.Line && loop.Column == site.Column }); i >= 0 {
		return &fn.Loops[i]
	}
	return nil
}

func (fn *function) looksForEOF() bool {
	return slices.ContainsFunc(fn.Consts, func(c ir.Const) bool { return c.Symbol == ir.Symbol{Package: "io", Name: "EOF"} })
}

// widen returns what a loop's variable may hold in any turn, given its first value.
func widen(v *value.Value, class ir.Class) *value.Value {
	switch {
	case class.Scalar():
		return value.Unknown(v.Flags & (value.Inherited | value.HasUnit))
	case v.IsNil() && class != ir.Slice && class != ir.Error:
		return value.Unknown(0)
	case class == ir.Slice && v.Kind != value.KindUnknown && v.Kind != value.KindChoice:
		open := sliceOf(v.Object, -1, -1)
		return choose(v.Object == nil, value.Unknown(0), open)
	case class == ir.Error && v.IsNil():
		return value.Unknown(0)
	}
	return v
}

func (f *frame) calls(block *ir.Block) bool {
	return slices.ContainsFunc(f.Instrs[block.First:block.End], func(in ir.Instr) bool {
		return in.Op == ir.OpCall && in.Call.Mode != ir.Builtin
	})
}

func (f *frame) canLeave(loop *ir.Loop) bool {
	return slices.ContainsFunc(f.Blocks[loop.First:loop.End], func(block ir.Block) bool {
		return slices.ContainsFunc(block.Succs, func(to int32) bool { return to >= loop.End || to < loop.First })
	})
}

// stepped marks the counters and lists that a turn has moved on, also before its operation ran.
func (f *frame) stepped(loop *ir.Loop, before, after []*value.Value) []*value.Value {
	after = slices.Clone(after)
	for i, v := range after {
		n, exact := v.Exact()
		switch class := f.Instrs[int(f.Blocks[loop.First].First)+i].Class; {
		case v == before[i] || exact && before[i].Is(n):
		case class == ir.Int && !v.Has(value.Status|value.Opaque):
			after[i] = v.With(value.Counted)
		case class == ir.Slice && v.Has(value.Tail):
			after[i] = v.With(value.Item)
		}
	}
	return after
}

// reviewLoop puts a loop on trial, and leaves the frame as it found it.
func (m *machine) reviewLoop(f *frame, loop *ir.Loop, entry edge, scope *loopScope, retry *trace.Retry, operations []operation, began int32) {
	operations = slices.DeleteFunc(slices.Clone(operations), func(op operation) bool {
		if op.call == nil {
			return scope.items || !scope.waits || op.loop != scope && op.frame != f
		}
		// In a loop over items, only a body that outlives a turn can be sent twice.
		return scope.items && (op.body == nil || op.body.Born > began || loop.Kind == ir.ChanLoop)
	})
	// Each turn of a loop that accepts is for another client.
	if len(operations) == 0 || slices.ContainsFunc(f.Body(loop), func(in ir.Instr) bool { return in.Call != nil && in.Call.Method == "Accept" }) {
		return
	}
	low, high := f.Register(f.Blocks[loop.First].First), f.Register(f.Blocks[loop.End-1].End)
	regs, saved := slices.Clone(f.regs[low:high]), *f
	m.review(retry, operations, entry.point, f, func() func() (bool, bool) {
		next := entry
		return func() (again, leaves bool) {
			f.edges = nil
			next.point = m.here()
			before, tried := next.phis, m.trial.ran > 0
			next, again = m.turn(f, loop, next, loop.End)
			leaves = slices.ContainsFunc(f.edges, func(e edge) bool { return e.passed || tried })
			m.trial.doubtful = m.trial.doubtful || !tried && slices.ContainsFunc(f.edges, func(e edge) bool { return e.passed && e.doubt != nil })
			if again && m.trial.ran > 0 {
				next.phis = f.stepped(loop, before, next.phis)
			}
			return again, leaves
		}
	})
	*f = saved
	copy(f.regs[low:high], regs)
}

// exitTest returns the comparison with a constant by which a block may leave a loop, or nil.
func (fn *function) exitTest(loop *ir.Loop, block ir.Block) *ir.Instr {
	if block.Exit != ir.Branch || slices.Max(block.Succs) < loop.End {
		return nil
	}
	if test := fn.InstrOf(block.Args[0]); test != nil && test.Op == ir.OpBinary && test.Args[1] < 0 {
		return test
	}
	return nil
}

// mayLeaveLoop reports whether the running block has a way out of a loop that it is in.
func (f *frame) mayLeaveLoop(block *ir.Block) bool {
	return slices.ContainsFunc(f.Loops, func(loop ir.Loop) bool {
		return f.block >= loop.First && f.block < loop.End && slices.Max(block.Succs) >= loop.End
	})
}
