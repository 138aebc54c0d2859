package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// trial runs some code again with one operation ending in one way.
type trial struct {
	op operation
	// failure is how it ends; none is success.
	failure trace.Failures
	// frame holds the loop on trial, and began is the age of what outlives its turns.
	frame *frame
	began int32

	tries       []try
	ran         int
	ranThisTurn bool
	// enough is the number of tries after which the trial is over.
	enough int
	// inGoroutine is set when each turn starts a goroutine for the operation. It runs at once, and what it sends waits in the channel.
	inGoroutine bool
	// answered is set once the loop has received something from that goroutine.
	answered bool
	// straight is set when no loop separates the tries.
	straight bool
	// outlives is the age of what outlives the function on trial, and the callers that it stands for.
	outlives int32
	// keeps is set once something is stored, after the operation, in memory that outlives the trial.
	keeps bool
	// alters is set when that is a field, and neither a count nor the failure itself.
	alters bool
	// runsOut is set for the turn of an inner loop in which its reads may fail.
	runsOut bool
	// nested counts the loops that are running inside the one on trial.
	nested       int
	over, broken bool
	// stops is set when the loop has provably ended, and wavers when a success may yet be turned into an error.
	stops, wavers bool
	// usuallyTwice is set when a limit that can be configured allows two attempts by default.
	usuallyTwice bool
	// inspectedHere is set when the loop, or a helper of its own, asks what the error is.
	inspectedHere bool
	// examined is set when the failure is looked into by more than the dependency that met it.
	examined bool
	// swallowed is set when the call that met the failure may give the loop no error, or another.
	swallowed bool
	// lost is set when it gives the loop no sign of the failure at all.
	lost bool
	// doubtful is set when the failure may, for all that the engine can tell, end the loop.
	doubtful bool
	// recursion is the function whose call of itself ends a turn, and recurred that call.
	recursion *function
	recurred  *recursiveCall

	// What the code was seen to look at.
	leaves, counted, limited, timed, cancellable bool
	// listens is set when it looks for a signal to stop, even one that its caller never gives.
	listens bool
	// pages is set when the answer decides whether the loop goes on.
	pages                                   bool
	inspected, readsRetryAfter, readsStatus bool
	statusTest, jitter                      *trace.Path
	counters                                []int32

	// These, if set, see each return, and the start and end of each call after the operation.
	returned func(*frame, *ir.Block, outcome)
	called   func(*Invocation)
	ended    func(*Invocation, *value.Value)
	// statusTests lists the tests of the status, unless statusUnseen says that there were others.
	statusTests  []statusTest
	statusUnseen bool
	// outcome is what the call at outcomeAt gives every time that the operation under it fails.
	outcome   *value.Value
	outcomeAt *trace.Path
	// maxAge is the last duration that a clock was compared with.
	maxAge trace.Limit
	// largest is the greatest number that a counter has been turned into.
	largest float64
	// gaps holds, for each test of a counter, how far it last was from flipping.
	gaps map[*ir.Instr]float64
}

// try is one run of the operation, and what led up to it.
type try struct {
	path
	// inputs are the flags of what the operation was given.
	inputs                     value.Flags
	freshKey, drained, renewed bool
	// constant is set for a request that is spelled out in full, and so asks for no next page.
	constant bool
	// numbered is set when the way to the operation is given the loop's count.
	numbered bool
}

func (t *trial) failing() bool { return t != nil && t.failure != 0 }

func (t *trial) ofFallback() bool { return t != nil && t.returned != nil }

// between reports whether the operation has run, and no inner loop is running.
func (t *trial) between() bool { return t.ran > 0 && t.nested == 0 }

func (t *trial) matches(call *trace.Call) bool {
	op := t.op.call
	if op == nil || op.Protocol != call.Protocol {
		return false
	}
	if trace.Same(op.Wire, call.Wire) {
		return true
	}
	return sameOperation(op, call)
}

// sameOperation reports whether two calls at different places do the same thing.
func sameOperation(a, b *trace.Call) bool {
	return a.Protocol == b.Protocol && a.Method == b.Method && a.Target == b.Target && a.Routine == b.Routine &&
		(a.At.Place() == b.At.Place() || trace.Same(a.At.Parent, b.At.Parent) && a.At.Callee() == b.At.Callee())
}

// tried records a run of the operation on trial.
func (m *machine) tried(this try) {
	t := m.trial
	if !t.ranThisTurn || t.straight && m.path.passed {
		this.path = m.path
		this.inputs |= choose(m.path.moved, value.Item, 0)
		// Any other call that may reach out between two tries may have fetched new credentials.
		this.renewed = this.renewed || t.ran > 0 && m.path.asked
		for f := m.frame; f != nil && f != t.frame; f = f.caller {
			if f.Own && !(this.constant && t.failure == 0) {
				this.inputs |= m.flagsOf(f.args()...) & value.Item
			}
			this.numbered = this.numbered || f.Own && slices.ContainsFunc(f.args(), func(arg *value.Value) bool { return arg.Kind == value.KindNumber && arg.Has(value.Counted) })
		}
		t.tries = append(t.tries, this)
		t.over = len(t.tries) >= t.enough
	}
	t.ran++
	t.ranThisTurn = true
	m.path.passed, m.path.pause, m.path.dead = true, pause{}, t.over
}

// branched notes a branch that cannot be decided, and reports whether it turns on the failure.
func (t *trial) branched(m *machine, condition *value.Value) bool {
	if t.ran == 0 {
		return false
	}
	t.limited = t.limited || condition.Has(value.Counted)
	if condition.Has(value.Clock) {
		t.timed, m.path.timed = true, true
	}
	return condition.Has(value.Verdict | value.Status)
}

// maxTurns bounds how many attempts are counted.
const maxTurns = 128

func (t *trial) compared(f *frame, x, y *value.Value) {
	if x.Has(value.Counted) || y.Has(value.Counted) {
		a, aKnown := x.Exact()
		b, bKnown := y.Exact()
		if !x.Has(value.HasUnit) && !y.Has(value.HasUnit) {
			// A test counts attempts only while the counter is closing in.
			gap, seen := t.gaps[f.instr]
			t.counted = t.counted || aKnown && bKnown && (!seen || math.Abs(a-b) < gap)
			if t.gaps == nil {
				t.gaps = map[*ir.Instr]float64{}
			}
			t.gaps[f.instr] = math.Abs(a - b)
			t.limited = t.limited || !aKnown || !bKnown || math.Abs(a-b) > maxTurns
		}
	}
	for _, v := range [...]*value.Value{x, y} {
		t.usuallyTwice = t.usuallyTwice || f == t.frame && v.Kind == value.KindUnknown && v.Hi > 0 && v.Hi <= 2
	}
	if x.Has(value.Clock) && y.Has(value.HasUnit) {
		t.maxAge = Limit(y)
	}
	if x.Has(value.Status) || y.Has(value.Status) {
		// An error that is made from a status is not one, and a list out of sight may hold any.
		if other := choose(x.Has(value.Status), y, x); other.Kind == value.KindNumber || other.Kind == value.KindText {
			t.testedStatus(f)
		}
		t.readsStatus = true
		a, aKnown := x.Exact()
		b, bKnown := y.Exact()
		if aKnown && bKnown && t.op.call != nil {
			t.statusTests = append(t.statusTests, choose(x.Has(value.Status), statusTest{a, b}, statusTest{b, a}))
		}
	}
}

// examine notes that the running code looks into a value, which may be the failure.
func (m *machine) examine() {
	t, f := m.trial, m.frame
	if t == nil || t.ran == 0 || t.examined {
		return
	}
	call := t.op.at.Own()
	within := f != nil && !f.Own && call != nil && trace.Same(f.at.Own(), call) && t.frame != nil && (t.frame.Own || !trace.Same(t.frame.at.Own(), call))
	t.examined = !within
}

// statusTest is a comparison of a status, or of a number made from it, with a constant.
type statusTest struct{ status, with float64 }

// standsFor reports whether the code on trial gave no sign of telling its failure from another.
func (t *trial) standsFor(other trace.Failures) bool {
	rpc := t.op.call != nil && t.op.call.Protocol == trace.GRPC
	switch both := t.failure | other; {
	case !t.examined && len(t.tries) < 2 && t.stops && (both&^trace.Transport == 0 || both&^trace.Answers == 0):
		return true
	case both&^trace.Transport == 0:
		return !t.inspected && !t.readsStatus
	case both&^trace.Answers != 0 || t.statusUnseen || rpc && t.inspected && len(t.statusTests) == 0:
		return false
	}
	mine, theirs := float64(choose(rpc, t.failure.Code(), t.failure.Status())), float64(choose(rpc, other.Code(), other.Status()))
	return !slices.ContainsFunc(t.statusTests, func(test statusTest) bool {
		if test.status != mine {
			return rpc || int(mine)/100 != int(theirs)/100
		}
		return cmp.Compare(mine, test.with) != cmp.Compare(theirs, test.with)
	})
}

func (t *trial) testedStatus(f *frame) {
	if t.readsStatus = true; f.Own && t.statusTest == nil {
		t.statusTest = f.position()
	}
}

// counts notes an object that outlives the loop on trial and keeps count of its attempts.
func (m *machine) counts(o *value.Object) {
	id, known := m.counters[o]
	if !known {
		id = int32(len(m.counters))
		m.counters[o] = id
	}
	if !slices.Contains(m.trial.counters, id) {
		m.trial.counters = append(m.trial.counters, id)
	}
}

// repetition starts a loop afresh. Each call of its result runs one turn, and says
// whether the path on which the operation ran goes round, and whether it can also leave.
type repetition func() func() (again, leaves bool)

// hold runs work as a trial from start, and then puts everything back.
func (m *machine) hold(t *trial, start point, budget int, work func()) {
	end, outer, task, tally := m.here(), m.scope, m.task, m.tally
	m.resume(start)
	m.path = path{}
	t.began, t.inGoroutine = m.heap.Now(), t.op.call != nil && t.op.call.Routine != m.scope.routine
	m.trial, m.task = t, task.scratch()
	m.trialSteps += m.aside(budget, func() {
		work()
		t.broken = t.broken || !t.over && m.spent()
	})
	m.trial, m.scope, m.task, m.tally = nil, outer, task, tally
	m.resume(end)
}

// repeatUntil runs turns until the operation has been tried often enough, or the loop ends.
// It reports whether the loop provably ended.
func (m *machine) repeatUntil(repeat repetition, settled func() bool) (ended bool) {
	t := m.trial
	turn := repeat()
	for idle := 0; idle < 3; {
		t.ranThisTurn, m.path.passed, t.counted = false, false, t.counted && t.enough == 2
		again, leaves := turn()
		t.leaves = t.leaves || leaves
		switch {
		case m.spent():
			return false
		case !again || t.ranThisTurn && !m.path.passed:
			return true
		case !t.ranThisTurn:
			idle++
		case settled != nil && settled():
			return false
		}
	}
	return false
}

// leadsOn reports whether a call is on the way to the operation on trial. The
// user's code may make the same call from another place.
func (t *trial) leadsOn(m *machine, fn *function, c *Invocation) bool {
	for each := range t.op.at.Outward() {
		if each.Site.Func == fn.Func && (trace.Same(each.Parent, c.At) || m.frame == nil || m.frame.Own) {
			return true
		}
	}
	return false
}

// leadsThrough reports whether the way to the operation on trial passes through a function.
func (t *trial) leadsThrough(symbol ir.Symbol) bool { return t.op.at.Passes(symbol) }

// heeds notes a look for a signal to stop. Within the operation it only ends
// one attempt, with an error that the loop takes for any other.
func (m *machine) heeds(stoppable bool) {
	t := m.trial
	within := false
	for f := m.frame; f != nil && f != t.frame; f = f.caller {
		within = within || f.Traits&ir.IsClosure == 0 && t.frame != nil && t.frame.Own && t.leadsThrough(f.Symbol) && f.Own
	}
	t.cancellable, t.listens = t.cancellable || stoppable && !within, t.listens || !within
}

// isStopFlag reports whether a condition is a bool field that can change once its struct is built.
func (m *machine) isStopFlag(f *frame, condition ir.Ref) bool {
	test := f.InstrOf(condition)
	return test != nil && test.Op == ir.OpLoad && m.mutation(f.fieldAt(test.Args[0]), nil) != 0
}

// failsAlike reports whether a function that makes the operation has no way to know which attempt it is.
func (fn *function) failsAlike() bool {
	return fn.Traits&(ir.IsClosure|ir.Stores) == 0 && slices.Contains(fn.Results, ir.Error) &&
		!slices.ContainsFunc(fn.Params, func(class ir.Class) bool { return class == ir.Function || class == ir.Duration })
}

// failAgain spares a long trial from running the whole operation on every
// attempt: from the third on, it gives what the second gave.
func (m *machine) failAgain(fn *function, c *Invocation, captures []*value.Value) *value.Value {
	t := m.trial
	if t.outcome != nil && trace.Same(t.outcomeAt, c.At) {
		m.tried(try{})
		return t.outcome
	}
	ran, waits, counters := t.ran, m.tally.waits, len(t.counters)
	result := m.runCall(fn, c, captures)
	if ran > 0 && t.ran > ran && m.path.passed && !m.path.dead && m.tally.waits == waits && len(t.counters) == counters {
		t.outcome, t.outcomeAt = result, c.At
	}
	return result
}

// asVerdict marks the answer of a predicate on an error as one that turns on the failure, if it cannot be told.
func (m *machine) asVerdict(params, results []ir.Class, c *Invocation, result *value.Value) *value.Value {
	if !m.trial.failing() || !m.path.passed || len(results) != 1 || results[0] != ir.Bool {
		return result
	}
	if _, known := result.Truth(); known || !c.Arg(slices.Index(params, ir.Error)).NotNil() {
		return result
	}
	return result.With(value.Verdict)
}

// mayTellFailure reports whether results with no error among them could still show that an operation has failed.
func (m *machine) mayTellFailure(call *ir.Call, result *value.Value) bool {
	for i, class := range call.Results {
		if _, exact := result.Part(i).Exact(); class == ir.Response || exact && (class == ir.Bool || class == ir.Int) {
			return true
		}
	}
	return m.flagsOf(result.Parts...)&(value.Verdict|value.Status) != 0
}
