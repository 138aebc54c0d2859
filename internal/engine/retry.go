package engine

import (
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// The most operations of one loop that are put on trial.
const (
	maxRemoteOperations = 24
	maxOpaqueOperations = 4
)

// maxMisses is how many operations under one call are tried before the call is taken not to be retried.
const maxMisses = 3

// review decides, for each operation under a loop, whether the loop retries it.
// The operations that are out of sight count only if no remote call is repeated.
func (m *machine) review(template *trace.Retry, operations []operation, start point, f *frame, repeat repetition) {
	var judged []operation
	misses := map[uint64]int{}
	repeated := false
	m.measured = nil
	for _, op := range operations {
		if op.call == nil || op.call.Local || op.call.Routine != m.scope.routine || len(judged) == maxRemoteOperations {
			continue
		}
		carrier, heard := carrierOf(op.at, template.At)
		if !heard || misses[carrier] >= maxMisses || slices.ContainsFunc(judged, func(earlier operation) bool {
			return trace.Same(earlier.at.Own(), op.at.Own()) && earlier.call.Method == op.call.Method && earlier.call.Target == op.call.Target
		}) {
			continue
		}
		judged = append(judged, op)
		repeated = repeated || m.judgedBelow(&trace.Retry{At: template.At, Policy: template.Policy, Call: op.call, Operation: op.at})
		retry := m.judge(template, op, start, f, repeat)
		if retry != nil {
			op.call.Retries = append(op.call.Retries, retry)
		}
		repeated = repeated || retry != nil && retry.Shape == trace.Periodic
		if retry != nil && retry.Repeats() {
			repeated, misses[carrier] = true, -maxRemoteOperations
		} else {
			misses[carrier]++
		}
	}
	tried := 0
	for _, op := range slices.Backward(operations) {
		theirs := !template.At.Site.Func.Own && trace.Same(op.at.Own(), template.At.Own()) && !op.injected
		if op.call == nil && !repeated && !theirs && !(op.seen && len(judged) > 0 && op.frame == nil) && tried < maxOpaqueOperations {
			tried++
			if i := slices.IndexFunc(operations, func(inner operation) bool { return inner.ctx != nil }); op.ctx == nil && i >= 0 {
				op.ctx = operations[i].ctx
			}
			retry := m.judge(template, op, start, f, repeat)
			repeated = retry != nil && retry.Repeats()
		}
	}
}

// carrierOf identifies the call beside loop that leads to an operation, and
// reports whether each function between them has a way to pass a failure up.
func carrierOf(op, loop *trace.Path) (carrier uint64, heard bool) {
	top := op.Beside(loop)
	for each := op; each != top && each.Parent != nil; each = each.Parent {
		if fn := each.Site.Func; len(fn.Results) == 0 && fn.Traits&(ir.IsClosure|ir.Stores) == 0 {
			return 0, false
		}
	}
	return top.Place(), true
}

// failuresOf returns the ways in which an operation is made to fail.
func failuresOf(op operation) trace.Failures {
	if op.call == nil {
		return trace.Timeout
	}
	failures := trace.Transport
	if op.call.Protocol == trace.HTTP || op.call.Protocol == trace.GRPC {
		failures |= trace.Answers
	}
	if op.call.Breaker != nil {
		failures |= trace.BreakerOpen
	}
	return failures
}

// judge returns what a loop does about one operation, or nil unless some failure leads back to it.
func (m *machine) judge(template *trace.Retry, op operation, start point, f *frame, repeat repetition) *trace.Retry {
	retry := *template
	retry.Call, retry.Operation, retry.Context = op.call, op.at, op.ctx
	retry.Injected = op.injected
	key := m.verdictKey(&retry, f)
	earlier, judged := m.verdicts[key]
	switch {
	case judged && earlier == nil, m.judgedBelow(&retry), m.trialSteps > choose(retry.Chosen(), trialsBudget, dependencyTrialsBudget):
		return nil
	case judged:
		retry = *earlier
		retry.At, retry.Order, retry.Call, retry.Operation, retry.Context = template.At, template.Order, op.call, op.at, op.ctx
	case !m.try(&retry, op, start, f, repeat):
		m.verdicts[key] = nil
		m.noteJudged(&retry, nil)
		return nil
	default:
		m.noteJudged(&retry, &retry)
	}
	m.verdicts[key], retry.AtHand = &retry, nil
	for held := range m.holds {
		if d := held.Deadline; d.Order < retry.Order && (op.ctx == nil || op.ctx.Deadline.Inherits(d) || op.call != nil && op.call.AtHand == d) {
			retry.AtHand = d
			break
		}
	}
	m.out.Retries = append(m.out.Retries, &retry)
	return &retry
}

// verdictKey identifies a loop, its setting and an operation closely enough to reuse what their trials showed.
func (m *machine) verdictKey(r *trace.Retry, f *frame) uint64 {
	key := trace.Mix(trace.Mix(r.At.Place(), r.Operation.Place()), r.Policy.Own().Place())
	if r.Call != nil {
		key = trace.Mix(trace.MixText(key, r.Call.Method), choose[uint64](r.Call.Request.Keyed, 1, 0))
	}
	if !r.Chosen() {
		if r.Call != nil && r.Call.Client != nil {
			key = trace.Mix(key, r.Call.Client.ID())
		}
		return key
	}
	if key = trace.Mix(key, m.where(r.Policy)); r.Call != nil {
		key = trace.Mix(trace.Mix(key, r.Call.Request.Body.Place()), choose[uint64](r.Call.Breaker != nil, 1, 0))
	}
	for own := f; own != nil; own = own.caller {
		if own.Own {
			for _, arg := range own.args() {
				if arg.Kind == value.KindNumber {
					key = trace.Mix(key, uint64(arg.Hi))
				} else if _, isContext := value.As[*Context](arg); !isContext && arg.Kind != value.KindText && arg.Kind != value.KindUnknown {
					key = trace.Mix(key, m.identity(arg, 2))
				}
			}
			break
		}
	}
	for each := range r.Operation.Outward() {
		if each.Site.Func.Own {
			key = trace.Mix(key, each.Place())
		}
		if own := r.At.Own(); own != nil && trace.Same(each, own.Parent) {
			break
		}
	}
	return key
}

// try runs the trials of one operation, and fills in what they show.
func (m *machine) try(retry *trace.Retry, op operation, start point, f *frame, repeat repetition) bool {
	run := func(failure trace.Failures) *trial {
		t := &trial{op: op, failure: failure, frame: f, enough: 2}
		m.hold(t, start, trialBudget, func() { t.stops = m.repeatUntil(repeat, nil) })
		return t
	}
	var success, typical *trial
	var held []*trial
	for failure := range failuresOf(op).Each {
		i := slices.IndexFunc(held, func(earlier *trial) bool { return earlier.standsFor(failure) })
		if i < 0 {
			i, held = len(held), append(held, run(failure))
		}
		t := held[i]
		if t.ran == 0 && failure == trace.Timeout {
			return false
		}
		if t.broken || len(t.tries) < 2 || failure&trace.Answers != 0 && op.call.Protocol == trace.HTTP && !t.readsStatus {
			continue
		}
		if success == nil {
			if success = run(0); success.broken || success.ran == 0 {
				return false
			}
		}
		shape, ok := shapeOf(success, t)
		if !ok || failure == trace.BreakerOpen && len(success.tries) > 1 && typical == nil || typical != nil && shape != retry.Shape {
			continue
		}
		retry.Shape = shape
		noteFailure(retry, t, failure)
		if typical == nil || t.tellsMoreThan(typical) {
			typical = t
		}
	}
	if typical == nil {
		return false
	}
	if retry.Repeats() && m.awaitsState(retry, success) {
		retry.Shape, retry.Immediate = trace.Periodic, 0
	}
	if retry.Shape == trace.Periodic && len(success.tries) > 1 {
		usual, onFailure := success.tries[1].waited, typical.tries[1].waited
		retry.FailureWait = usual != nil && onFailure != nil && (!trace.Same(usual.At, onFailure.At) || usual.Max != onFailure.Max)
	}
	if earlier := m.measured; earlier != nil && earlier.retry.Order == retry.Order && earlier.failure == typical.failure &&
		earlier.retry.Shape == retry.Shape {
		retry.Schedule = earlier.retry.Schedule
	} else if retry.Shape != trace.Failover {
		m.measured = &measured{retry, typical.failure}
		m.measure(retry, &trial{op: op, failure: typical.failure, frame: f, enough: choose(retry.Repeats(), maxTurns, 4)}, start, repeat)
	}
	// Only the first of the retries may be immediate.
	if typical.tries[1].waited == nil && len(retry.Waits) > 0 || typical.usuallyTwice && retry.Attempts == 0 {
		retry.Immediate = 0
	}
	return true
}

// awaitsState reports whether a loop that looks like a retry is a poll, a
// compare-and-swap or the taking of a lock. Where data flow cannot tell, names do.
func (m *machine) awaitsState(retry *trace.Retry, success *trial) bool {
	site := retry.At.Own()
	if site == nil {
		return false
	}
	fn := site.Site.Func
	if success.wavers && retry.Library == "" && site == retry.At {
		name := ir.LastName(fn.Symbol.Name) + " " + site.Callee()
		if site.Parent != nil && slices.Contains(fn.Params, ir.Function) {
			name += " " + ir.LastName(site.Parent.Site.Func.Symbol.Name)
		}
		if ir.Mentions(name, "wait", "poll", "ready", "eventually") {
			return true
		}
	}
	contended := func(name string) bool {
		return ir.Mentions(name, "conflict", "locknot", "locked", "errlock", "alreadyexists", "busy", "notobtained")
	}
	var tests func(*ir.Func) bool
	tests = func(fn *ir.Func) bool {
		return slices.ContainsFunc(fn.Consts, func(c ir.Const) bool { return len(c.Text) < 24 && contended(c.Text+c.Symbol.Name) }) ||
			slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Call != nil && contended(in.Call.Method) }) ||
			slices.ContainsFunc(fn.Closures, tests)
	}
	return retry.Sure == 0 && tests(fn)
}

// measured is the schedule that a loop was last found to keep. Its other operations share it.
type measured struct {
	retry   *trace.Retry
	failure trace.Failures
}

// tellsMoreThan prefers the failure whose wait a rule could object to.
func (t *trial) tellsMoreThan(other *trial) bool {
	mine, theirs := t.tries[1].waited, other.tries[1].waited
	return mine != nil && (theirs == nil || assurance[mine.Jitter] < assurance[theirs.Jitter] && mine.Jitter != trace.Collapsed)
}

// shapeOf compares what a loop does after a success with what it does after a failure.
func shapeOf(success, failure *trial) (trace.Shape, bool) {
	second := failure.tries[1]
	if len(success.tries) < 2 {
		// The loop goes on without the operation, so it has other work.
		if !success.stops && second.inputs&value.Item == 0 {
			return trace.Periodic, !second.blocked
		}
		return choose(second.inputs&value.Item != 0, trace.Failover, trace.Retrying), true
	}
	next, call := success.tries[1], success.op.call
	if second.inputs&value.Item != 0 || second.blocked || next.inputs&second.inputs&value.Renewed != 0 {
		return 0, false
	}
	sameWait := next.waited != nil && second.waited != nil && trace.Same(next.waited.At, second.waited.At)
	if next.inputs&value.Item != 0 && !sameWait {
		return choose(success.leaves || success.counted || next.waited != nil, trace.Retrying, trace.Watching), true
	}
	connects := call == nil && (success.op.at.Call == nil || success.op.at.Call.Mode == ir.Dynamic ||
		ir.Mentions(success.op.at.Call.Method, "connect", "dial", "subscribe", "listen", "stream", "session", "open", "run", "serve")) ||
		call != nil && (call.Stream || call.Protocol == trace.Dial || call.Protocol == trace.SSH)
	switch {
	case success.counted || success.limited:
		return trace.Periodic, next.waited != nil
	case call != nil && call.Stream && !success.leaves, next.streamed && !second.streamed && !next.vague && (connects && call != nil || call != nil && call.Protocol == trace.HTTP && second.waited != nil && next.waited == nil):
		return trace.Reconnecting, true
	case next.waited != nil || next.vague && (call == nil || !connects || second.waited == nil):
		return trace.Periodic, true
	case connects && second.waited != nil && (call != nil || !next.blocked):
		return trace.Reconnecting, call != nil || !success.leaves
	}
	return trace.Watching, !success.leaves
}

func noteFailure(retry *trace.Retry, t *trial, failure trace.Failures) {
	second := t.tries[1]
	retry.On |= failure
	if second.doubt == nil && !t.doubtful {
		retry.Sure |= failure
	}
	if second.waited == nil && !second.vague && !second.blocked && !t.readsRetryAfter {
		retry.Immediate |= failure
	}
	if second.freshKey && failure&trace.MaybeApplied != 0 {
		retry.FreshKey = t.op.at
	}
	if second.drained {
		retry.Drained = t.op.call.Request.Body
	}
	if failure == trace.Unauthenticated {
		retry.Renewed = second.renewed
	}
	if failure&trace.Permanent != 0 && t.statusTest != nil {
		retry.StatusTest = t.statusTest
	}
	retry.Moves = retry.Moves || second.inputs&value.Renewed != 0
	retry.ReadsRetryAfter = retry.ReadsRetryAfter || t.readsRetryAfter
}

// measure lets the operation fail for as long as the loop goes on, to count attempts and waits.
func (m *machine) measure(retry *trace.Retry, t *trial, start point, repeat repetition) {
	steady := func() bool {
		n := len(t.tries)
		if n < 5 {
			return false
		}
		last, before := t.tries[n-1].waited, t.tries[n-2].waited
		return last == nil || before == nil || !last.Known || last.Max == before.Max
	}
	ended := false
	m.hold(t, start, longTrialBudget, func() {
		largest, quiet := 0.0, 0
		ended = m.repeatUntil(repeat, func() bool {
			// A wait that is held at its cap may still be growing underneath, towards an overflow.
			swelling := t.largest > 1.2*largest && retry.Repeats()
			largest = t.largest
			quiet = choose(swelling, 0, quiet+1)
			return steady() && quiet > 1 && (!t.counted || t.limited)
		})
	})
	for _, each := range t.tries[min(1, len(t.tries)):] {
		if each.waited != nil {
			retry.Waits = append(retry.Waits, *each.waited)
		}
	}
	if ended {
		retry.Attempts = len(t.tries)
	}
	retry.Unlimited = !ended && !t.limited && !t.broken
	retry.Growing = !ended && (!steady() || slices.ContainsFunc(retry.Waits, func(w trace.Wait) bool { return w.Overflowed || w.Max > 1000*time.Hour }))
	retry.Timed = t.timed
	retry.Cancellable = t.cancellable || t.inspectedHere && retry.Interruptible() || t.leaves && !t.timed && !t.limited && !ended
	retry.UnusedJitter, retry.Counters = t.jitter, t.counters
}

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
	first.recursion = c.At
	if m.trial.failing() && m.path.passed {
		return m.Models.Outcome(c, m.trial.failure)
	}
	return m.unknownResults(first.Results, 0)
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
		own := slices.DeleteFunc(slices.Clone(operations), func(op operation) bool { return op.call == nil && op.frame != f })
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

// reviewSecondTry finds a call that is written out again for when it fails.
func (m *machine) reviewSecondTry(f *frame, start point, operations []operation, rerun func()) {
	here := f.at.Extend(f.site(f.Line, f.Column), nil)
	var first operation
	for _, op := range operations {
		if op.call == nil {
			continue
		}
		earlier, second := first.at.Beside(here), op.at.Beside(here)
		if first.call == nil || second == nil || earlier == nil || trace.Same(earlier, second) ||
			earlier.Callee() != second.Callee() || !sameOperation(first.call, op.call) {
			first = op
			continue
		}
		if n := len(op.call.Retries); n > 0 && op.call.Retries[n-1].At.Beside(here) == op.call.Retries[n-1].At {
			// The first attempt stands before the loop that makes the others.
			if retry := op.call.Retries[n-1]; retry.Attempts > 0 && retry.Repeats() {
				retry.Attempts++
			}
			return
		}
		if !f.sameArguments(earlier, second) {
			return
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
	return len(calls) == 2 && slices.EqualFunc(calls[0].Args, calls[1].Args, func(x, y ir.Ref) bool { return f.sameOperand(x, y, 4) })
}

func (f *frame) sameOperand(x, y ir.Ref, depth int) bool {
	if x == y || x < f.Register(0) || y < f.Register(0) || depth == 0 {
		return x == y
	}
	a, b := &f.Instrs[x-f.Register(0)], &f.Instrs[y-f.Register(0)]
	return a.Op == b.Op && a.Name == b.Name && a.N == b.N && (a.Call == nil) == (b.Call == nil) && (a.Call == nil || a.Call.Func == b.Call.Func) &&
		slices.EqualFunc(a.Args, b.Args, func(x, y ir.Ref) bool { return f.sameOperand(x, y, depth-1) })
}
