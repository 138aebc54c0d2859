package engine

import (
	"slices"
	"strings"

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
	here := f.beginning()
	var tried []*trace.Path
	for _, op := range operations {
		if op.call == nil || op.call.Local || op.call.Protocol == trace.DNS || op.call.Routine != m.scope.routine || op.call.Fallback != nil || len(tried) == maxFallbackTrials {
			continue
		}
		at := op.at.Beside(here)
		if at == nil || slices.ContainsFunc(tried, func(earlier *trace.Path) bool { return trace.Same(earlier, at) }) {
			continue
		}
		tried, f.reviewed = append(tried, at), true
		in := f.callAt(at)
		if in == nil || f.risksPanic(in) || !m.mayContinueChain(f) && (in.Marks&ir.PassedUp != 0 || !f.mayPassOver(in) && !m.defersError(f, in.Call) && !(op.call.Writes() && m.wantsLostWrites())) {
			continue
		}
		if fallback := m.failUnder(f, at, op, trace.Timeout, start, rerun); fallback != nil && !(fallback.Kind == trace.RunsHandler && m.insistsElsewhere(f, in)) {
			fallback.Later = len(tried) > 1
			op.call.Fallback = fallback
			m.out.Fallbacks = append(m.out.Fallbacks, fallback)
		}
	}
}

// risksPanic reports whether a call's error is ignored, and the pointer that comes with it is used. No value then stands in for it.
func (f *frame) risksPanic(in *ir.Instr) bool {
	return in.Marks&ir.ErrorUnused != 0 && len(in.Call.Results) > 1 && in.Call.Results[0] == ir.Pointer && f.Results != nil && f.Results[0] != ir.Pointer && f.Results[0] != ir.Bool
}

// insistsElsewhere reports whether a middleware calls the same check of its own in another branch, and there stops at its error.
// This branch is then for the routes that are open to all.
func (m *machine) insistsElsewhere(f *frame, in *ir.Instr) bool {
	return in.Call.Mode != ir.Dynamic && m.isOwn(in.Call.Func) && slices.ContainsFunc(f.Instrs, func(other ir.Instr) bool {
		return other.Call != nil && (other.Line != in.Line || other.Column != in.Column) && other.Call.Func == in.Call.Func && other.Marks&ir.PassedUp != 0
	})
}

// mayPassOver reports whether a rule could ask what f does with the error of a call.
func (f *frame) mayPassOver(in *ir.Instr) bool {
	if in.Marks&ir.PassedUp != 0 || !slices.Contains(in.Call.Results, ir.Error) && in.Call.Method != "QueryRow" && in.Call.Method != "QueryRowContext" {
		return false
	}
	n := len(f.Results)
	return f.handles() && slices.ContainsFunc(f.Instrs, func(next ir.Instr) bool { return next.Call != nil && handsOn(next.Call) }) ||
		n > 0 && (f.Results[n-1] == ir.Error || f.Results[0] == ir.Bool)
}

// defersError reports whether a library's call, in a function that returns an error, leaves its own to be read from its result.
func (m *machine) defersError(f *frame, call *ir.Call) bool {
	return len(call.Results) == 1 && call.Results[0] != ir.Error && slices.Contains(f.Results, ir.Error) && m.callee(call.Func).acts
}

// givesValue reports whether a call has a result that is used, or something to fill in.
func (f *frame) givesValue(at *trace.Path) bool {
	in := f.callAt(at)
	return in.Marks&ir.Unused == 0 && (!slices.Equal(in.Call.Results, []ir.Class{ir.Error}) ||
		slices.ContainsFunc(in.Call.Params, func(class ir.Class) bool {
			return class == ir.Any || class == ir.Interface || class == ir.Pointer || class == ir.Function
		}))
}

// readsAfresh reports whether an operand comes from a call that f cannot do without, and so from a source and not a cache.
func (f *frame) readsAfresh(ref ir.Ref) bool {
	part := f.InstrOf(ref)
	return part != nil && part.Op == ir.OpExtract && f.InstrOf(part.Args[0]).Marks&ir.PassedUp != 0
}

// passesOn reports whether an operand is a variable, a result or text as it stands, and not something that f has gone on to work out.
func (f *frame) passesOn(ref ir.Ref) bool {
	in := f.InstrOf(ref)
	return in == nil || (in.Op != ir.OpCall || in.Call.Mode == ir.Builtin || ir.Standard(in.Call.Func.Package)) && in.Op != ir.OpAlloc && in.Op != ir.OpBinary
}

func (fn *function) callAt(at *trace.Path) *ir.Instr {
	for i := range fn.Instrs {
		if in := &fn.Instrs[i]; in.Op == ir.OpCall && in.Line == at.Site.Line && in.Column == at.Site.Column {
			return in
		}
	}
	return nil
}

func handsOn(call *ir.Call) bool {
	return slices.Equal(call.Params, []ir.Class{ir.Writer, ir.Request}) &&
		(call.Mode == ir.Dynamic || call.Mode == ir.Invoke && ir.Mentions(call.Method, "serve", "handle"))
}

// failUnder runs f with an operation failing. At is the call in f that leads to it.
func (m *machine) failUnder(f *frame, at *trace.Path, op operation, failure trace.Failures, start point, rerun func()) *trace.Fallback {
	var found *trace.Fallback
	t := &trial{op: op, failure: failure, frame: m.frame, enough: maxTurns}
	for each := range f.standsFor {
		t.outlives = each.began
	}
	running := func(g *frame) bool { return g != nil && g.function == f.function && g.caller == t.frame }
	note := func(kind trace.FallbackKind, outcome *trace.Path, p path) {
		// A failure that another call has made good is no fallback of the kind in question.
		if found == nil && p.failed && p.doubt == nil && !p.recovered {
			found = &trace.Fallback{
				Call: op.call, At: at, Outcome: outcome, Kind: kind,
				Reported: p.reported, AgeChecked: p.timed, MaxAge: t.maxAge, Denies: f.denies,
			}
			for each := range f.standsFor {
				found.Functions = append(found.Functions, each.Symbol.Name)
			}
		}
	}
	refuses, answers := false, map[trace.FallbackKind]bool{}
	t.returned = func(g *frame, block *ir.Block, o outcome) {
		if running(g) && o.passed {
			kind, ok := m.passedOver(f, &o)
			if o.failed && o.doubt == nil && !o.handedOn {
				refuses = refuses || o.denied || !ok && len(f.Results) > 0
				answers[kind] = true
			}
			// What a loop over several calls has put together is no cached answer of one.
			if kind == trace.ReturnsKept && (f.readsAfresh(block.Args[0]) || f.inLoop(at)) {
				kind = trace.ReturnsDefault
			}
			// A value can stand in only for one that the call would have given.
			if ok && (!standsIn(kind) || f.givesValue(at) && (block.OnError || f.passesOn(block.Args[0]))) {
				note(kind, f.at.Extend(f.site(block.Line, block.Column), nil), o.path)
			}
		}
	}
	t.called = func(c *Invocation) {
		if running(m.frame) && (m.frame.delegates(c) || m.continuesChain(m.frame, c)) {
			note(trace.RunsHandler, c.At, m.path)
			m.path.handedOn = true
		}
	}
	t.ended = func(c *Invocation, result *value.Value) {
		// Another way to get the value, or a callback that takes the error, is no fallback.
		if results := c.Call.Results; running(m.frame) && m.path.failed {
			m.path.recovered = m.path.recovered || len(results) > 1 && results[len(results)-1] == ir.Error && LastResult(result).IsNil() && c.marks&ir.Unused == 0 ||
				c.Call.Mode == ir.Dynamic && slices.ContainsFunc(c.Args, isFailure) || len(results) > 0 && c.marks&ir.Unused == 0 && m.callsOut(c.Call)
		}
		if running(m.frame) && m.path.passed && slices.Contains(c.Call.Results, ir.Error) && LastResult(result).NotNil() {
			m.path.failed = true
		}
	}
	m.hold(t, start, trialBudget, rerun)
	if found != nil {
		found.Conditional = refuses || answers[trace.ReturnsTrue] && answers[trace.ReturnsFalse]
	}
	if t.broken || found == nil || !standsIn(found.Kind) {
		return choose(t.broken, nil, found)
	}
	// Code that asks whether its context has ended takes a timeout for that, and may report every other failure.
	if t.cancellable && failure == trace.Timeout {
		return m.failUnder(f, at, op, trace.Refused, start, rerun)
	}
	anyway, keeps, expires := m.succeedUnder(f, found.Outcome.Site, op, start, rerun)
	if found.Kind == trace.ReturnsKept && !keeps {
		found.Kind = trace.ReturnsDefault
	}
	found.AgeChecked = found.AgeChecked || expires
	return choose(anyway, nil, found)
}

// callsOut reports whether a call is of a function of the user's own that has been seen to make a remote call, and returns no error.
func (m *machine) callsOut(call *ir.Call) bool {
	if slices.Contains(call.Results, ir.Error) {
		return false
	}
	fn := m.ownTarget(call)
	return fn != nil && fn.remote
}

var keepingVerbs = []string{"set", "store", "put", "add", "save", "swap", "cache", "update", "remember"}

func standsIn(kind trace.FallbackKind) bool {
	return kind == trace.ReturnsDefault || kind == trace.ReturnsKept
}

// succeedUnder runs f with an operation succeeding. If f comes to the return at site anyway, with nothing of the answer,
// what it returns there after a failure stands in for nothing. Nor does it if success is an error, as in a probe for a free port.
// Unless it keeps something, it has no cache. What it keeps for a stated time expires.
func (m *machine) succeedUnder(f *frame, site ir.Site, op operation, start point, rerun func()) (anyway, keeps, expires bool) {
	same, feeds, refuses, accepts := false, false, false, false
	t := &trial{op: op, frame: m.frame, enough: maxTurns}
	t.returned = func(g *frame, block *ir.Block, o outcome) {
		if g.function != f.function || g.caller != t.frame || !o.passed {
			return
		}
		refuses, accepts = refuses || o.failing, accepts || !o.failing
		if !o.failing {
			same = same || g.site(block.Line, block.Column) == site
			feeds = feeds || m.flagsOf(o.result.Parts...)&value.Item != 0
		}
	}
	t.called = func(c *Invocation) {
		name := ir.Fold(c.Call.Method)
		if slices.ContainsFunc(keepingVerbs, func(verb string) bool { return strings.HasPrefix(name, verb) }) {
			t.keeps, expires = true, expires || len(c.Call.Params) > 2 && takesAny(c.Call, ir.Duration)
		}
	}
	m.hold(t, start, trialBudget, rerun)
	return same && !feeds || refuses && !accepts, t.keeps, expires
}

// delegates reports whether a call in a middleware or an interceptor hands the request on.
func (f *frame) delegates(c *Invocation) bool {
	params := c.Call.Params
	if f.handles() {
		// A request with a new context may carry the failure to a later check.
		return handsOn(c.Call) && f.wasGiven(func(_ ir.Class, arg *value.Value) bool { return arg == c.Last() })
	}
	return c.Call.Mode == ir.Dynamic && slices.Equal(params, []ir.Class{ir.Context, ir.Any}) && f.wasGiven(func(class ir.Class, _ *value.Value) bool { return class == ir.Function })
}

// wasGiven reports whether an argument of f, or of a function that f stands for, passes a test.
func (f *frame) wasGiven(passes func(ir.Class, *value.Value) bool) bool {
	for each := range f.standsFor {
		for i, arg := range each.args() {
			if passes(each.Params[i], arg) {
				return true
			}
		}
	}
	return false
}

// standsFor yields f, and then each caller that does nothing after the call but return its results.
func (f *frame) standsFor(yield func(*frame) bool) {
	for f != nil && yield(f) && f.caller != nil && f.caller.Own && slices.Equal(f.Results, f.caller.Results) && f.caller.forwards() {
		f = f.caller
	}
}

// forwards reports whether f returns the results of the call that it is making.
func (f *frame) forwards() bool {
	block := &f.Blocks[f.block]
	return block.Exit == ir.Return && len(block.Args) > 0 && !slices.ContainsFunc(block.Args, func(ref ir.Ref) bool {
		in := f.InstrOf(ref)
		if in != nil && in.Op == ir.OpExtract {
			in = f.InstrOf(in.Args[0])
		}
		return in != f.instr
	})
}

// passedOver says how a return hides a failure. It reports false if the return does not.
func (m *machine) passedOver(f *frame, o *outcome) (trace.FallbackKind, bool) {
	n := len(f.Results)
	if m.framed(f.function) && (n == 0 || n == 1 && f.Results[0] == ir.Error) {
		return 0, false
	}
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
	case f.Results[0] == ir.Bool && slices.Contains(f.Results[1:], ir.Bool):
		// The second bool tells the caller whether there was an answer.
		return 0, false
	case f.Results[0] == ir.Bool:
		truth, known := results[0].Truth()
		return choose(truth, trace.ReturnsTrue, trace.ReturnsFalse), known
	case m.allows(results[0]):
		return trace.ReturnsTrue, true
	case !hasError, f.Results[0] == ir.Function:
		return 0, false
	}
	flags := m.flagsOf(results...)
	o.reported = o.reported || flags&value.Verdict != 0
	for i, result := range results {
		// A bool beside the value, or a field that names the trouble, tells the caller.
		o.reported = o.reported || f.Results[i] == ir.Bool || m.marked(result)
	}
	if results[0].Has(value.Kept) && flags&value.Verdict == 0 && results[0].Kind != value.KindText && !(results[0].Kind == value.KindSlice && results[0].Object.Born > m.trial.began) && results[0].Kind != value.KindNumber {
		return trace.ReturnsKept, true
	}
	return trace.ReturnsDefault, true
}

// allows reports whether a result is a decision that says yes.
func (m *machine) allows(result *value.Value) bool {
	return m.hasField(result, func(v *value.Value) bool { return v.Is(1) }, "allow", "approved", "granted", "permit", "authorized", "passed")
}

// marked reports whether a result tells of the trouble: by its type's name, as a sentence, or in a field.
func (m *machine) marked(result *value.Value) bool {
	if text, _ := result.Literal(); strings.Count(text, " ") > 2 || result.Type != nil && ir.Mentions(result.Type.Name, "err", "fail", "500", "502", "503") {
		return true
	}
	return m.hasField(result, func(v *value.Value) bool { return !v.Is(0) },
		"degraded", "stale", "fallback", "partial", "cached", "source", "status", "err", "warning", "unavailable", "estimate", "reason", "message", "broken", "invalid", "fail", "unknown",
		"code", "msg", "requeue", "retry", "incomplete")
}

func (m *machine) wantsLostWrites() bool {
	_, wanted := m.Settings.Level("silentfallback", "lostwrite", true, "")
	return wanted
}
