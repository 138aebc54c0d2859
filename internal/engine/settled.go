package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Every package of the user's code is analysed in its turn, with nothing known
// of its callers. This file keeps an importer from doing that work again.

// span is a range of object ages.
type span struct{ after, upTo int32 }

// settles reports whether a call leaves the package with nothing that its callee's package has not assumed.
func (m *machine) settles(fn *function, c *Invocation, captures []*value.Value) bool {
	if !fn.Own || fn.Symbol.Package == m.Package.Path || !m.recording() || m.scope.settled || len(captures) > 0 ||
		m.frame == nil || !m.plain() || m.holding() || m.effectsOf(fn)&spawns != 0 && (m.scope.inbound != nil || m.scope.loop != nil) {
		return false
	}
	for i, arg := range c.Args {
		if isReceiver := i == 0 && fn.Traits&ir.IsMethod != 0; !(isReceiver && m.isSettled(arg)) && m.tells(arg, 3) {
			// A setter makes its receiver this package's business.
			if receiver := c.Args[0].Present(); fn.Traits&ir.Stores != 0 && receiver.Kind == value.KindPointer {
				m.changed[receiver.Object] = true
			}
			return false
		}
	}
	return true
}

// isSettled reports whether v was built by such a call, and has not been changed by this package.
func (m *machine) isSettled(v *value.Value) bool {
	if v = v.Present(); v.Kind != value.KindPointer || m.changed[v.Object] {
		return false
	}
	born := v.Object.Born
	return slices.ContainsFunc(m.settled[max(0, len(m.settled)-64):], func(s span) bool { return s.after < born && born <= s.upTo })
}

// tells reports whether v holds a context, a duration, a func, a client or the like.
func (m *machine) tells(v *value.Value, depth int) bool {
	switch v.Kind {
	case value.KindUnknown:
		return v.Object != nil && v.Object.Touched() && (depth == 0 || m.tells(m.heap.Contents(v.Object), depth-1))
	case value.KindNumber:
		return v.At != nil
	case value.KindText:
		return v.At != nil || v.Text == "tcp"
	case value.KindNative:
		_, isError := v.Native.(Asserter)
		return !isError && m.informative(v)
	case value.KindChoice:
		return slices.ContainsFunc(v.Parts, func(part *value.Value) bool { return m.tells(part, depth) })
	}
	if typ := TypeOf(v); typ != nil && typ.Package != "" {
		if m.incidentalType(*typ) {
			return false
		}
		if v.Type != nil || !m.isOwn(*typ) {
			return true
		}
	}
	if v.Object != nil {
		if depth--; depth < 0 {
			return true
		}
		v = m.heap.Contents(v.Object)
	}
	for _, member := range v.Members {
		if m.tells(member, depth) {
			return true
		}
	}
	return false
}

func (m *machine) incidentalType(typ ir.Symbol) bool {
	return typ.Package == "time" || typ.Package == "net/url" || m.mentions(typ.Name, "logger", "metric", "tracer", "scope")
}

// mentions is ir.Mentions for the words that one caller always asks about, remembered by name.
func (m *machine) mentions(name string, words ...string) bool {
	key := [2]string{name, words[0]}
	found, known := m.mentioned[key]
	if !known {
		found = ir.Mentions(name, words...)
		m.mentioned[key] = found
	}
	return found
}

// build runs a settled call only for what it returns and stores.
func (m *machine) build(run func() *value.Value) *value.Value {
	after := m.heap.Now()
	m.scope.settled = true
	result := run()
	m.scope.settled = false
	m.settled = append(m.settled, span{after, m.heap.Now()})
	return result
}

// registers reports whether a call, while something is only being built, may add routes to a library's router.
func (m *machine) registers(c *Invocation) bool {
	return slices.ContainsFunc(c.Args, func(arg *value.Value) bool {
		typ := TypeOf(arg)
		return m.isNew(arg) && typ != nil && typ.Package != "" && m.callee(*typ).origin == unread && !m.incidentalType(*typ)
	})
}

// portableKey identifies a loop and an operation in every package that sees them.
func portableKey(r *trace.Retry) uint64 {
	key := trace.Mix(trace.Mix(r.At.Place(), r.At.Own().Place()), r.Policy.Own().Place())
	if r.Call != nil {
		key = trace.MixText(key, r.Call.Method)
	}
	top := r.At.Own()
	for each := range r.Operation.Outward() {
		if key = trace.Mix(key, each.Place()); top == nil || trace.Same(each.Parent, top.Parent) {
			break
		}
	}
	return key
}

// judgedBelow reports whether an imported package has judged a loop for good,
// and nothing around it here could make more of that.
func (m *machine) judgedBelow(r *trace.Retry) bool {
	own := r.At.Own()
	if own == nil || own.Site.Func.Symbol.Package == m.Package.Path || m.EveryRoute || m.Settings.Strict || m.holding() ||
		m.scope.write != nil || m.scope.breaker != nil || m.scope.loop.mayRetry() {
		return false
	}
	return m.Judged(portableKey(r))
}

// noteJudged tells importers of a verdict that does not depend on what they pass in.
func (m *machine) noteJudged(asked, verdict *trace.Retry) {
	final := verdict == nil && asked.Call != nil && asked.Call.Method != "" || verdict != nil && (!verdict.Repeats() ||
		len(verdict.Waits) > 0 && verdict.Waits[0].Known && verdict.Attempts > 0 && verdict.Sure != 0 && (verdict.Call == nil || verdict.Call.Method != ""))
	if final && asked.At.Own() != nil {
		m.out.Judged = append(m.out.Judged, portableKey(asked))
	}
}
