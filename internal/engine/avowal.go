package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Where a loop's trials could be those of a retry or of something else, what it says of itself decides.

// saysRetries reports whether a loop says that it tries again: in its function's name, or in a call, a message or a field.
func (m *machine) saysRetries(retry *trace.Retry) bool {
	at := retry.At.Own()
	if at == nil {
		return false
	}
	says := func(body *ir.Func) bool { return m.function(body).saysRetries(ir.Site{}) }
	return inClosure(retry.Operation, retry.Operation.Beside(at), says) || m.function(at.Site.Func).saysRetries(at.Site)
}

func (fn *function) saysRetries(site ir.Site) bool {
	words := []string{"retry", "retries", "attempt", "backoff", "reconnect"}
	return ir.Mentions(ir.LastName(fn.Symbol.Name), words...) || fn.says(site, words...) ||
		slices.ContainsFunc(fn.around(site), func(in ir.Instr) bool { return in.Call != nil && ir.Mentions(in.Call.Method, words...) })
}

// around returns the body of the loop at a site, or that of the function if there is none.
func (fn *function) around(site ir.Site) []ir.Instr {
	if loop := fn.loopAt(site); loop != nil {
		return fn.Body(loop)
	}
	return fn.Instrs
}

// says reports whether a message or a field around a site mentions one of the words.
func (fn *function) says(site ir.Site, words ...string) bool {
	return slices.ContainsFunc(fn.around(site), func(in ir.Instr) bool {
		return in.Op == ir.OpField && ir.Mentions(ir.LastName(in.Name), words...) ||
			slices.ContainsFunc(in.Args, func(ref ir.Ref) bool { return ref < 0 && ir.Mentions(fn.Consts[^ref].Text, words...) })
	})
}

// saysReconnects reports whether a loop that goes on after success too says that it connects again.
// Its success is then a session that has ended, and no periodic job.
func (m *machine) saysReconnects(retry *trace.Retry, success *trial) bool {
	site := retry.At.Site
	if !site.Func.Own || !success.op.connects() || success.tries[0].waited != nil || success.counted {
		return false
	}
	fn := m.function(site.Func)
	loop := fn.loopAt(site)
	return loop != nil && loop.Kind == ir.OpenLoop && fn.says(site, "reconnect", "disconnected")
}

// shapeIfItBacksOff returns what a loop is that looks like a poll or a periodic job, but says that it retries, should its waits grow.
// One that counts attempts retries bad answers too; one that does not connects again when a session ends.
func (m *machine) shapeIfItBacksOff(retry *trace.Retry, success *trial, f *frame) trace.Shape {
	switch {
	case !retry.At.Site.Func.Own || !hearsError(retry) || !m.saysRetries(retry) || namesPoll(retry.At, f):
	case success.counted || success.limited:
		return choose(success.leaves, trace.Retrying, trace.Periodic)
	case retry.Call != nil && success.op.connects() && success.tries[0].waited == nil:
		return trace.Reconnecting
	}
	return trace.Periodic
}

// hearsError reports whether the call by which a retry comes to its operation returns an error.
func hearsError(retry *trace.Retry) bool {
	carrier := retry.Operation.Beside(retry.At)
	return carrier == nil || carrier.Call == nil || slices.Contains(carrier.Call.Results, ir.Error)
}
