package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// maxFallbackTrials bounds the calls of one function that are made to fail.
const maxFallbackTrials = 8

// reviewFallbacks makes each remote call under a function of the package fail,
// and records what the function does other than report it.
func (m *machine) reviewFallbacks(f *frame, start point, operations []operation, rerun func()) {
	if f.Symbol.Package != m.Package.Path || f.reviewed {
		return
	}
	here := f.at.Extend(f.site(f.Line, f.Column), nil)
	var tried []*trace.Path
	for _, op := range operations {
		if op.call == nil || op.call.Local || op.call.Routine != m.scope.routine || op.call.Fallback != nil || len(tried) == maxFallbackTrials {
			continue
		}
		at := op.at.Beside(here)
		if at == nil || slices.ContainsFunc(tried, func(earlier *trace.Path) bool { return trace.Same(earlier, at) }) {
			continue
		}
		tried, f.reviewed = append(tried, at), true
		if !f.mayPassOver(at) && !op.call.Writes() {
			continue
		}
		if fallback := m.failUnder(f, at, op, start, rerun); fallback != nil {
			op.call.Fallback = fallback
			m.out.Fallbacks = append(m.out.Fallbacks, fallback)
		}
	}
}

// mayPassOver rules out, by its signature, a function whose handling of a failure no rule asks about.
func (f *frame) mayPassOver(at *trace.Path) bool {
	if at.Call == nil || !slices.Contains(at.Call.Results, ir.Error) && !slices.Contains(at.Call.Results, ir.Pointer) {
		return false
	}
	return f.handles() || len(f.Results) > 0
}

// failUnder runs f with an operation failing. At is the call in f that leads to it.
func (m *machine) failUnder(f *frame, at *trace.Path, op operation, start point, rerun func()) *trace.Fallback {
	var found *trace.Fallback
	t := &trial{op: op, failure: trace.Timeout, frame: m.frame, enough: maxTurns}
	running := func(g *frame) bool { return g != nil && g.function == f.function && g.caller == t.frame }
	note := func(kind trace.FallbackKind, outcome *trace.Path, p path) {
		// A failure that another call has made good is no fallback of the kind in question.
		if found == nil && p.failed && !p.unsure && !p.recovered {
			found = &trace.Fallback{
				Call: op.call, At: at, Outcome: outcome, Kind: kind,
				Reported: p.reported, AgeChecked: p.timed, MaxAge: t.maxAge, Denies: f.denies,
			}
		}
	}
	t.returned = func(g *frame, block *ir.Block, o outcome) {
		if running(g) && o.passed {
			if kind, ok := m.passedOver(f, &o); ok {
				note(kind, f.at.Extend(f.site(block.Line, block.Column), nil), o.path)
			}
		}
	}
	t.called = func(c *Invocation) {
		if running(m.frame) && m.frame.delegates(c) {
			note(trace.RunsHandler, c.At, m.path)
		}
	}
	t.ended = func(c *Invocation, result *value.Value) {
		if running(m.frame) && m.path.passed && slices.Contains(c.Call.Results, ir.Error) && LastResult(result).NotNil() {
			m.path.failed = true
		}
	}
	m.hold(t, start, trialBudget, rerun)
	return choose(t.broken, nil, found)
}

// delegates reports whether a call in a middleware or an interceptor hands the request on.
func (f *frame) delegates(c *Invocation) bool {
	params := c.Call.Params
	if f.handles() {
		return slices.Equal(params, []ir.Class{ir.Writer, ir.Request}) && c.Call.Mode != ir.Static
	}
	return c.Call.Mode == ir.Dynamic && slices.Equal(params, []ir.Class{ir.Context, ir.Any}) && slices.Contains(f.args(), c.Args[0])
}

// passedOver says how a return hides a failure. It reports false if the return does not.
func (m *machine) passedOver(f *frame, o *outcome) (trace.FallbackKind, bool) {
	n := len(f.Results)
	if n == 0 {
		return trace.Discards, !f.handles()
	}
	results := []*value.Value{o.result}
	if n > 1 {
		results = o.result.Parts
	}
	hasError := f.Results[n-1] == ir.Error
	if hasError && !results[n-1].IsNil() {
		return 0, false
	}
	if hasError {
		results = results[:n-1]
	}
	switch {
	case len(results) == 0:
		return trace.ReturnsNil, true
	case f.Results[0] == ir.Bool:
		truth, known := results[0].Truth()
		return choose(truth, trace.ReturnsTrue, trace.ReturnsFalse), known
	case !hasError:
		return 0, false
	}
	flags := m.flagsOf(results...)
	o.reported = o.reported || flags&value.Verdict != 0
	for i, result := range results {
		// A bool beside the value, or a field that names the trouble, tells the caller.
		o.reported = o.reported || f.Results[i] == ir.Bool || m.marked(result)
	}
	if results[0].Has(value.Kept) && results[0].Kind != value.KindText && results[0].Kind != value.KindNumber {
		return trace.ReturnsKept, true
	}
	return trace.ReturnsDefault, true
}

func (m *machine) marked(result *value.Value) bool {
	if result.Kind == value.KindPointer {
		result = m.heap.Contents(result.Object)
	}
	for name, member := range result.Members {
		set := !member.Is(0)
		if set && ir.Mentions(ir.LastName(name), "degraded", "stale", "fallback", "partial", "cached", "source", "status", "err", "warning", "unavailable", "estimate", "reason", "message") {
			return true
		}
	}
	return false
}
