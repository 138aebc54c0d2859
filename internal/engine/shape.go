package engine

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// shapeOf compares what a loop does after a success with what it does after a failure.
func shapeOf(success, failure *trial) (trace.Shape, bool) {
	second := failure.tries[1]
	if len(success.tries) < 2 {
		// The loop goes on without the operation, so it has other work. Or it drains a backlog on each tick.
		drains := !success.leaves && success.ran > 1 && success.tries[0].waited != nil
		if (!success.stops || drains) && second.inputs&value.Item == 0 {
			return trace.Periodic, !second.blocked
		}
		return choose(second.inputs&value.Item != 0, trace.Failover, trace.Retrying), true
	}
	next, call := success.tries[1], success.op.call
	// A list of statuses to retry that is out of sight may seem to hold that of a success.
	if next.doubt != nil && second.doubt == nil && success.leaves && (success.counted || success.limited) && second.inputs&value.Item == 0 {
		return trace.Retrying, true
	}
	if second.inputs&value.Item != 0 || second.numbered && next.numbered || second.blocked || next.inputs&second.inputs&value.Renewed != 0 {
		return 0, false
	}
	sameWait := next.waited != nil && second.waited != nil && trace.Same(next.waited.At, second.waited.At)
	if next.inputs&value.Item != 0 && !sameWait {
		if next.waited != nil && second.waited != nil && (next.waited.At.Beside(second.waited.At) != nil || second.waited.At.Beside(next.waited.At) != nil && !failure.limited) && !success.counted {
			return trace.Periodic, true
		}
		return choose(success.leaves || success.counted || next.waited != nil, trace.Retrying, trace.Watching), true
	}
	connects := success.op.connects()
	switch {
	case success.counted || success.limited:
		return trace.Periodic, next.waited != nil
	case call != nil && call.Stream && !success.leaves, next.streamed && !second.streamed && !next.vague && (connects && call != nil || call != nil && call.Protocol == trace.HTTP && second.waited != nil && next.waited == nil):
		return trace.Reconnecting, true
	case next.waited != nil || next.vague && (call == nil || !connects || second.waited == nil):
		return trace.Periodic, true
	case success.pages && call != nil && call.Protocol == trace.HTTP && second.waited != nil && !next.blocked && !next.vague && !connects:
		return trace.Retrying, true
	case connects && second.waited != nil && (call != nil || !next.blocked):
		return trace.Reconnecting, call != nil || !success.leaves
	}
	return trace.Watching, !success.leaves && success.recursion == nil
}

// connects reports whether an operation may open something that lasts.
func (op operation) connects() bool {
	if call := op.call; call != nil {
		return call.Stream || call.Protocol == trace.Dial || call.Protocol == trace.SSH
	}
	return op.at.Call == nil || op.at.Call.Mode == ir.Dynamic ||
		ir.Mentions(op.at.Call.Method, "connect", "dial", "subscribe", "listen", "stream", "session", "open", "run", "serve")
}

// awaitsState reports whether a loop that looks like a retry is a poll, a
// compare-and-swap or the taking of a lock. Where data flow cannot tell, names do.
func (m *machine) awaitsState(retry *trace.Retry, success *trial, f *frame) bool {
	site := retry.At.Own()
	if site == nil {
		return false
	}
	fn := site.Site.Func
	if success.wavers && retry.Library == "" && site == retry.At && namesPoll(site, f) {
		return true
	}
	// A 400 whose body is read before the loop goes on says "not yet". So may an error that a dependency has hidden from the engine.
	hidden := retry.On&trace.ServerErrors != 0 && retry.On&trace.Permanent != 0 && !retry.Call.Wire.Site.Func.Own
	if retry.Sure == 0 && (hidden || retry.On == trace.BadRequest || namesPoll(site, f)) {
		return true
	}
	contended := func(name string) bool {
		return ir.Mentions(name, "conflict", "locknot", "locked", "errlock", "already", "busy", "notobtained")
	}
	var tests func(*ir.Func) bool
	tests = func(fn *ir.Func) bool {
		return slices.ContainsFunc(fn.Consts, func(c ir.Const) bool { return len(c.Text) < 24 && contended(c.Text+c.Symbol.Name) }) ||
			slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Call != nil && contended(in.Call.Method) }) ||
			slices.ContainsFunc(fn.Closures, tests)
	}
	return retry.Sure == 0 && tests(fn) || namesLock(ir.LastName(retry.Operation.Beside(site).Callee()))
}

// What tells a wait for something to come up from a retry: it looks more often than
// longestGlance, and goes on until a clock ends it or for manyGlances at least.
const (
	longestGlance = 250 * time.Millisecond
	manyGlances   = 30
)

// awaitsReadiness reports whether a loop at a steady pace waits for something to come up. No one sign is
// enough: its name, a health endpoint, a bare dial or an answer that may not do, a quick pace, patience.
func (m *machine) awaitsReadiness(retry *trace.Retry, success *trial, f *frame) bool {
	site := retry.At.Own()
	if site == nil || len(retry.Waits) == 0 || retry.Growing || retry.Call != nil && retry.Call.Writes() && !mayAnswerNotYet(retry.Call) {
		return false
	}
	// A client that retries by itself does so whatever it is asked.
	if retry.Policy != nil && retry.Call != nil && trace.Same(site, retry.Call.At.Own()) {
		return false
	}
	first := retry.Waits[0]
	if slices.ContainsFunc(retry.Waits, func(w trace.Wait) bool {
		return w.Max != first.Max || w.Jitter != trace.NoJitter && w.Jitter != trace.UnknownJitter
	}) {
		return false
	}
	timed := retry.Timed || f != nil && len(f.held) > 0
	if ctx := retry.Context; ctx != nil {
		for d := range ctx.Deadline.Outward() {
			timed = timed || d.Order < retry.Order && d.At.Site.Func == site.Site.Func
		}
	}
	quick := first.Known && first.Max <= longestGlance
	patient := retry.Attempts >= manyGlances && first.Max <= time.Second || retry.Attempts == 0 && timed
	named, call := namesPoll(site, f), retry.Call
	if call != nil && m.asksIfOpen(retry) {
		return true
	}
	if call != nil && asksHealth(call) {
		return named || quick || patient || retry.On&trace.Transport == 0
	}
	if call != nil && mayAnswerNotYet(call) {
		return named && quick || patient
	}
	if call != nil && call.Loopback() && (quick || patient) {
		return true
	}
	looks := success.wavers || retry.Sure == 0 || call != nil && call.Protocol == trace.Dial && call.At.Site.Func.Own
	unready := success.wavers && call != nil && retry.Attempts == 0 && retry.Timed
	return named && (quick || patient) || looks && quick && patient || unready
}

// mayAnswerNotYet reports whether a dependency's function on the way to a call makes its own not-found error of a good answer.
func mayAnswerNotYet(call *trace.Call) bool {
	for each := call.At; each != nil && !each.Site.Func.Own; each = each.Parent {
		if slices.ContainsFunc(each.Site.Func.Consts, func(c ir.Const) bool { return c.Kind == ir.ConstGlobal && ir.Mentions(c.Symbol.Name, "notfound") }) {
			return true
		}
	}
	return false
}

// asksIfOpen reports whether a dial only asks if a port is open: its function gives just yes or no,
// or its loop waits before the first look too and makes no use of the connection.
func (m *machine) asksIfOpen(retry *trace.Retry) bool {
	at := retry.Call.At
	if retry.Call.Protocol != trace.Dial || !at.Site.Func.Own {
		return false
	}
	fn := m.function(at.Site.Func)
	if fn.Func != retry.At.Site.Func && slices.Equal(fn.Results, []ir.Class{ir.Bool}) && fn.Traits&ir.Stores == 0 {
		return true
	}
	dial := fn.callAt(at)
	return retry.Lead != nil && dial != nil && !fn.usesFirstResult(dial)
}

// usesFirstResult reports whether a function does more with what a call gives than test it and close it.
func (fn *function) usesFirstResult(call *ir.Instr) bool {
	given := func(ref ir.Ref) bool {
		part := fn.InstrOf(ref)
		return part != nil && part.Op == ir.OpExtract && part.N == 0 && fn.InstrOf(part.Args[0]) == call
	}
	return slices.ContainsFunc(fn.Blocks, func(block ir.Block) bool { return slices.ContainsFunc(block.Args, given) }) ||
		slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
			return in.Op != ir.OpBinary && (in.Call == nil || in.Call.Method != "Close") && slices.ContainsFunc(in.Args, given)
		})
}

func asksHealth(call *trace.Call) bool {
	_, endpoint := call.Endpoint()
	if own := call.At.Own(); own != nil && call.Protocol == trace.HTTP && strings.Trim(endpoint, "/*") == "" {
		endpoint = ir.LastName(own.Site.Func.Symbol.Name)
	}
	if call.Protocol == trace.GRPC {
		return ir.Mentions(call.Method, "health")
	}
	return call.Protocol == trace.HTTP && ir.Mentions(endpoint[strings.LastIndexByte(endpoint, '/')+1:], "health", "ready", "readiness", "livez")
}

// namesPoll reports whether the function of a loop, or one that it stands for, says that it waits for something.
func namesPoll(loop *trace.Path, f *frame) bool {
	name := ir.LastName(loop.Site.Func.Symbol.Name)
	for each := range f.standsFor {
		if name += " " + ir.LastName(each.Symbol.Name); each.caller != nil && slices.Contains(each.Params, ir.Function) {
			name += " " + ir.LastName(each.caller.Symbol.Name)
		}
	}
	return ir.Mentions(name, "wait", "poll", "ready", "eventually", "probe", "healthy")
}

func namesLock(function string) bool {
	return slices.Contains([]string{"lock", "trylock", "lockcontext", "acquirelock", "obtainlock"}, ir.Fold(function))
}
