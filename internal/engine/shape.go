package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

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
	return trace.Watching, !success.leaves && success.recursion == nil
}

// awaitsState reports whether a loop that looks like a retry is a poll, a
// compare-and-swap or the taking of a lock. Where data flow cannot tell, names do.
func (m *machine) awaitsState(retry *trace.Retry, success *trial, f *frame) bool {
	site := retry.At.Own()
	if site == nil {
		return false
	}
	fn := site.Site.Func
	if success.wavers && retry.Library == "" && site == retry.At {
		name := ir.LastName(fn.Symbol.Name) + " " + site.Callee()
		for each := range f.standsFor {
			if name += " " + ir.LastName(each.Symbol.Name); each.caller != nil && slices.Contains(each.Params, ir.Function) {
				name += " " + ir.LastName(each.caller.Symbol.Name)
			}
		}
		if ir.Mentions(name, "wait", "poll", "ready", "eventually") {
			return true
		}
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

func namesLock(function string) bool {
	return slices.Contains([]string{"lock", "trylock", "lockcontext", "acquirelock", "obtainlock"}, ir.Fold(function))
}
