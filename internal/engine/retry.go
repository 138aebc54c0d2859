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

// shortestPeriod is the wait from which an endless loop is a periodic job, whatever ends it.
const shortestPeriod = 30 * time.Minute

// maxMisses is how many operations under one call are tried before the call is taken not to be retried.
const maxMisses = 3

// review decides, for each operation under a loop, whether the loop retries it.
// The operations that are out of sight count only if no remote call is repeated.
func (m *machine) review(template *trace.Retry, operations []operation, start point, f *frame, repeat repetition) {
	var judged []operation
	var retried []*trace.Retry
	misses := map[uint64]int{}
	repeated, polls := false, false
	m.measured = nil
	for _, op := range operations {
		if op.call == nil || op.call.Local || op.call.Protocol == trace.DNS && !op.at.Site.Func.Own || op.call.Routine != m.scope.routine && !m.answersHere(op.call) || len(judged) == maxRemoteOperations {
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
			// What a poll does once its state has come is part of the poll.
			if polls = polls || retry.Shape == trace.Periodic; polls && retry.Shape == trace.Retrying {
				retry.Shape = trace.Periodic
			}
			op.call.Retries = append(op.call.Retries, retry)
		}
		repeated = repeated || polls
		if retry != nil && retry.Repeats() {
			repeated, misses[carrier] = true, -maxRemoteOperations
			retried = append(retried, retry)
		} else {
			misses[carrier]++
		}
	}
	nameByLastStep(retried)
	tried := 0
	for _, op := range slices.Backward(operations) {
		theirs := !template.At.Site.Func.Own && trace.Same(op.at.Own(), template.At.Own()) && !op.injected
		// The remote calls within it have already shown what the loop does.
		refuted := m.refuted[loopKey(template)]
		shown := len(judged) > 0 && op.frame == nil && (op.seen || refuted) ||
			refuted && slices.ContainsFunc(judged, func(remote operation) bool { return trace.Same(remote.at, op.at) })
		if op.call == nil && !repeated && !theirs && !shown && tried < maxOpaqueOperations {
			tried++
			if i := slices.IndexFunc(operations, operation.givenContext); op.ctx == nil && i >= 0 {
				op.ctx = operations[i].ctx
			}
			retry := m.judge(template, op, start, f, repeat)
			// If the remote calls' own failures end the loop, it goes round for something else.
			if retry != nil && refuted && retry.Sure == 0 {
				retry.Broad = false
			}
			// What is part of a periodic job is not retried by it.
			repeated = retry != nil && (retry.Repeats() || retry.Shape == trace.Periodic)
		}
	}
}

// nameByLastStep has a loop of the user's own that retries unlike calls known by its last step, since the first call may be a mere sign-in or look-up.
func nameByLastStep(retried []*trace.Retry) {
	if len(retried) < 2 {
		return
	}
	last := retried[len(retried)-1]
	if last.Library != "" || !last.At.Site.Func.Own || !slices.ContainsFunc(retried, func(r *trace.Retry) bool { return r.Call.String() != last.Call.String() }) {
		return
	}
	for _, retry := range retried {
		retry.Step = last.Operation.Beside(last.At)
	}
}

// carrierOf identifies the call beside loop that leads to an operation, and
// reports whether each function between them has a way to pass a failure up. What accepts a connection moves on to the next.
func carrierOf(op, loop *trace.Path) (carrier uint64, heard bool) {
	// A recursion may pass through other functions before it comes round.
	var top *trace.Path
	for ; top == nil && loop != nil; loop = loop.Parent {
		top = op.Beside(loop)
	}
	for each := op; each != top && each.Parent != nil; each = each.Parent {
		if fn := each.Site.Func; len(fn.Results) == 0 && fn.Traits&(ir.IsClosure|ir.Stores) == 0 {
			return 0, false
		}
	}
	return top.Place(), top == nil || top.Call == nil || top.Call.Method != "Accept"
}

// inClosure reports whether a closure of the user's own, between an operation and the call that carries it, passes a test.
// The body of a loop over an iterator is such a closure.
func inClosure(op, carrier *trace.Path, passes func(*ir.Func) bool) bool {
	for each := op; each != nil && each != carrier; each = each.Parent {
		if body := each.Site.Func; body.Own && body.Traits&ir.IsClosure != 0 && passes(body) {
			return true
		}
	}
	return false
}

// failuresOf returns the ways in which an operation is made to fail.
func (m *machine) failuresOf(op operation) trace.Failures {
	if op.call == nil {
		return trace.Timeout
	}
	failures := trace.Transport
	if op.call.Protocol == trace.HTTP || op.call.Protocol == trace.GRPC {
		failures |= trace.Answers
	}
	// A breaker around the loop is not met within it.
	if op.call.Breaker != nil && op.call.Breaker != m.scope.breaker {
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
	loop, steps, here := loopKey(&retry), m.trialSteps, retry.At.In(m.Package.Path) == retry.At.Own()
	sum := choose(here, &m.ownLoopSteps, &m.foreignLoopSteps)
	defer func() {
		m.loopSteps[loop] += m.trialSteps - steps
		*sum += m.trialSteps - steps
	}()
	switch {
	case judged && earlier == nil, m.judgedBelow(&retry), m.trialSteps > choose(retry.Chosen(), trialsBudget, dependencyTrialsBudget):
		return nil
	case judged:
		retry = *earlier
		retry.At, retry.Order, retry.Call, retry.Operation, retry.Context = template.At, template.Order, op.call, op.at, op.ctx
	case m.loopSteps[loop] > choose(here, loopBudget, foreignLoopBudget), *sum > choose(here, allLoopsBudget, allForeignLoopsBudget):
		return nil
	case !m.try(&retry, op, start, f, repeat):
		m.verdicts[key] = nil
		m.noteJudged(&retry, nil)
		return nil
	default:
		m.noteJudged(&retry, &retry)
	}
	verdict := retry
	m.verdicts[key], retry.AtHand = &verdict, nil
	for held := range m.holds {
		if d := held.Deadline; d.Order < retry.Order && (op.ctx == nil || op.ctx.Deadline.Inherits(d) || op.call != nil && op.call.AtHand == d) {
			retry.AtHand = d
			break
		}
	}
	m.out.Retries = append(m.out.Retries, &retry)
	return &retry
}

// loopKey identifies a loop. That of a helper which is given its operation counts as a new one for each caller.
func loopKey(r *trace.Retry) uint64 {
	own := r.At.Own()
	key := trace.Mix(r.At.Place(), own.Place())
	if own != nil && slices.Contains(own.Site.Func.Params, ir.Function) {
		key = trace.Mix(key, own.Parent.Place())
	}
	return key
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
	if r.Context != nil && r.Context.Placeholder {
		key++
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
	walksItems, exceptional := retry.Shape == trace.Failover, false
	var held []*trial
	for failure := range m.failuresOf(op).Each {
		i := slices.IndexFunc(held, func(earlier *trial) bool { return earlier.standsFor(failure) })
		if i < 0 {
			i, held = len(held), append(held, run(failure))
		}
		t := held[i]
		if t.ran == 0 && failure == trace.Timeout {
			return false
		}
		// A call that is written out again after other remote work is a later step, unless that work renews its credentials.
		laterStep := t.straight && len(t.tries) > 1 && t.tries[1].recovered && failure != trace.Unauthenticated
		if t.broken || len(t.tries) < 2 || laterStep || failure&trace.Answers != 0 && op.call.Protocol == trace.HTTP && !t.readsStatus {
			continue
		}
		if success == nil {
			if success = run(0); success.broken || success.ran == 0 {
				return false
			}
		}
		// The loop goes round whether or not the operation has failed.
		if t.swallowed && success.wavers || t.lost {
			continue
		}
		shape, ok := shapeOf(success, t)
		if ok && walksItems {
			shape, ok = trace.Failover, len(success.tries) < 2
		}
		if !ok || t.inGoroutine && (shape != trace.Retrying || !t.answered) || failure == trace.BreakerOpen && len(success.tries) > 1 && typical == nil || typical != nil && shape != retry.Shape {
			continue
		}
		retry.Shape = shape
		noteFailure(retry, t, failure)
		if typical == nil || t.tellsMoreThan(typical) {
			exceptional = typical != nil && typical.tries[1].waited != nil && typical.tries[1].waited.Jitter == trace.Jittered
			typical = t
		}
	}
	if typical == nil {
		m.refuted[loopKey(retry)] = m.refuted[loopKey(retry)] || op.call != nil && !slices.ContainsFunc(held, func(t *trial) bool { return !t.stops })
		return false
	}
	if retry.Shape == trace.Periodic && m.saysReconnects(retry, success) {
		retry.Shape = trace.Reconnecting
	}
	if retry.Repeats() && m.awaitsState(retry, success, f) {
		retry.Shape, retry.Immediate = trace.Periodic, 0
	}
	if retry.Shape == trace.Periodic && len(success.tries) > 1 {
		usual, onFailure := success.tries[1].waited, typical.tries[1].waited
		retry.FailureWait = usual != nil && onFailure != nil && (!trace.Same(usual.At, onFailure.At) || usual.Max != onFailure.Max)
	}
	mustBackOff := retry.Shape == trace.Periodic
	if mustBackOff {
		retry.Shape = m.shapeIfItBacksOff(retry, success, f)
	}
	if earlier := m.measured; earlier != nil && earlier.retry.Order == retry.Order && earlier.failure == typical.failure &&
		earlier.retry.Shape == retry.Shape {
		retry.Schedule = earlier.retry.Schedule
	} else if retry.Shape != trace.Failover {
		m.measured = &measured{retry, typical.failure}
		m.measure(retry, &trial{op: op, failure: typical.failure, frame: f, enough: choose(retry.Repeats(), maxTurns, 4)}, start, repeat)
	}
	retry.Uneven = retry.Uneven || exceptional
	if waits := retry.Waits; mustBackOff && (len(waits) < 2 || waits[1].Max <= waits[0].Max) {
		retry.Shape = trace.Periodic
	}
	// A loop that hears no error, and that a success does not end, may be repeating for any reason.
	if retry.Shape == trace.Retrying && len(success.tries) > 1 && !hearsError(retry) && !m.saysRetries(retry) {
		retry.Shape, retry.Immediate = trace.Periodic, 0
	}
	retry.Broad = retry.Broad || retry.Shape == trace.Retrying && !retry.Unlimited && !retry.Timed && m.saysRetries(retry) && !namesPoll(retry.At.Own(), f)
	if retry.Shape == trace.Retrying && len(retry.Waits) == 0 && m.picksPeer(retry) {
		retry.Shape = trace.Failover
	}
	if retry.Shape == trace.Retrying && m.awaitsReadiness(retry, success, f) {
		retry.Shape, retry.Immediate = trace.Periodic, 0
	}
	if waits := retry.Waits; len(waits) > 0 && retry.Unlimited && waits[0].Known && waits[0].Min >= shortestPeriod {
		retry.Shape = trace.Periodic
	}
	// Only the first of the retries may be immediate.
	if typical.tries[1].waited == nil && len(retry.Waits) > 0 || typical.usuallyTwice && retry.Attempts == 0 {
		retry.Immediate = 0
	}
	return true
}

// tellsMoreThan prefers the failure whose wait a rule could object to.
func (t *trial) tellsMoreThan(other *trial) bool {
	mine, theirs := t.tries[1].waited, other.tries[1].waited
	// An outage is not what brings clients back together after a 404.
	return mine != nil && (theirs == nil || t.failure&trace.Permanent == 0 && assurance[mine.Jitter] < assurance[theirs.Jitter] && mine.Jitter != trace.Collapsed)
}

func noteFailure(retry *trace.Retry, t *trial, failure trace.Failures) {
	second := t.tries[1]
	retry.On |= failure
	retry.Broad = retry.Broad || second.doubt == nil || !second.doubt.singles
	if second.doubt == nil && !t.doubtful {
		retry.Sure |= failure
	}
	if second.waited == nil && !second.vague && !second.blocked && !t.readsRetryAfter && !(retry.Shape == trace.Watching && second.asked) {
		retry.Immediate |= failure
	}
	if second.freshKey && failure&trace.MaybeApplied != 0 {
		retry.FreshKey = t.op.at
	}
	if second.drained && !(t.frame != nil && t.frame.asksForBody()) {
		retry.Drained = t.op.call.Request.Body
	}
	// Some servers answer 403, and never 401, for a session that has ended.
	if failure == trace.Unauthenticated || failure == trace.Forbidden && retry.On&trace.Unauthenticated == 0 {
		retry.Renewed = second.renewed
	}
	retry.Mends = retry.Mends || failure&trace.Permanent != 0 && (second.renewed || t.alters)
	if failure&trace.Permanent != 0 && t.statusTest != nil {
		retry.StatusTest = t.statusTest
	}
	retry.Moves = retry.Moves || second.inputs&value.Renewed != 0
	retry.ReadsRetryAfter = retry.ReadsRetryAfter || t.readsRetryAfter
}

// asksForBody reports whether a function has a request make its body anew, which it does wherever it can.
func (fn *function) asksForBody() bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
		return in.Op == ir.OpLoad && fn.fieldAt(in.Args[0]) == "net/http.Request.GetBody"
	})
}
