package engine

import (
	"math"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// repeat is a call that need not be run again: it gives back nothing of
// interest, and all that it does is already in the trace. This keeps diamonds
// in the call graph, and wrappers that call on from two branches, from multiplying work.
type repeat struct{ did tally }

// cheapCall is the cost in steps below which a call is simply run again, so that its callers are in the finding.
const cheapCall = 150

// modestCall is the cost up to which a call is run again for what it stores.
const modestCall = 20 * cheapCall

// repeatKey identifies a call by all that can affect what it shows.
func (m *machine) repeatKey(fn *function, c *Invocation, captures []*value.Value) (uint64, bool) {
	if !m.recording() || m.frame == nil {
		return 0, false
	}
	key := trace.Mix(m.situation(), fn.id)
	for i, arg := range c.Args {
		if i < len(fn.Params) && fn.Params[i] == ir.Request {
			key = trace.Mix(key, m.identity(m.Models.RequestContext(c, arg), 0))
		}
		key = trace.Mix(key, m.identity(arg, 2))
	}
	for _, captured := range captures {
		key = trace.Mix(key, m.identity(m.load(captured, ir.Other), 2))
	}
	return key, true
}

// situation identifies what surrounds the running code.
func (m *machine) situation() uint64 {
	s := &m.scope
	key := trace.Mix(m.where(s.loop.repeating()), s.probe.Place())
	for ctx := range m.holds {
		key = trace.Mix(key, m.where(ctx.Deadline.At))
		break
	}
	if s.write != nil {
		key = trace.Mix(key, uint64(s.write.Max))
	}
	if s.inbound != nil {
		key = trace.Mix(key, choose[uint64](s.inbound.Served, 1, 2))
		if m.EveryRoute {
			key = trace.MixText(key, s.inbound.Route)
		}
	}
	if spawn := s.piling(); spawn != nil {
		key = trace.Mix(key, spawn.At.Place())
	}
	if s.breaker != nil {
		key = trace.Mix(key, s.breaker.Built.Place())
	}
	return trace.Mix(key, uint64(s.sending)<<1|choose[uint64](s.swallowing, 1, 0))
}

// where identifies a path by its end, and by the two lines of the analysed package nearest to it.
func (m *machine) where(at *trace.Path) uint64 {
	key := trace.Mix(at.Place(), at.Own().Place())
	if here := at.In(m.Package.Path); here != nil {
		key = trace.Mix(trace.Mix(key, here.Place()), here.Parent.Place())
	}
	return key
}

// identity is equal for values that were made in the same way.
func (m *machine) identity(v *value.Value, depth int) uint64 {
	hash := uint64(v.Kind)
	switch v.Kind {
	case value.KindUnknown:
		if v.Object != nil && v.Object.Touched() {
			hash = uint64(len(v.Object.Kids))
		}
		return trace.Mix(hash, uint64(v.Flags&value.Input))
	case value.KindNumber:
		if v.Has(value.HasUnit) || v.Lo <= 1 {
			return trace.Mix(math.Float64bits(v.Lo), math.Float64bits(v.Hi))
		}
	case value.KindText:
		// An address tells calls apart only where they may be retried, or are listed.
		if len(v.Text) <= len("OPTIONS") || m.EveryRoute || m.scope.loop.mayRetry() || v.Has(value.Keyed) || strings.Contains(v.Text, "graphql") {
			return trace.MixText(trace.Mix(hash, v.At.Place()), v.Text)
		}
	case value.KindPointer:
		if o := v.Object; o.At != nil || o.Parent != nil || depth == 0 {
			return trace.MixText(m.where(o.At), o.Name)
		}
		return m.identity(m.heap.Peek(v.Object), depth-1)
	case value.KindNative:
		return m.nativeIdentity(v, depth)
	case value.KindStruct:
		for _, member := range v.Members {
			if depth > 0 && (member.Kind >= value.KindPointer || member.Has(value.HasUnit)) {
				hash = trace.Mix(hash, m.identity(member, depth-1))
			}
		}
	case value.KindChoice, value.KindSlice:
		parts := v.Parts
		if v.Kind == value.KindSlice {
			parts, _ = m.elements(v)
		}
		for _, part := range parts {
			if depth > 0 && part.Kind >= value.KindPointer {
				hash = trace.Mix(hash, m.identity(part, depth-1))
			}
		}
	}
	return hash
}

func (m *machine) nativeIdentity(v *value.Value, depth int) uint64 {
	switch native := v.Native.(type) {
	case *Context:
		hash := trace.Mix(uint64(native.Origin), native.At.Own().Place())
		for d := range native.Deadline.Outward() {
			hash = trace.Mix(trace.Mix(hash, m.where(d.At)), uint64(d.Max))
		}
		return hash
	case *closure:
		hash := native.fn.id
		for _, captured := range native.captures {
			if depth > 0 {
				hash = trace.Mix(hash, m.identity(captured, depth))
			}
		}
		return hash
	case *boundMethod:
		return trace.MixText(m.identity(native.receiver, depth), native.call.Method)
	case *callee:
		return trace.MixText(0, native.symbol.Name)
	}
	id, ok := m.natives[v.Native]
	if !ok {
		id = uint64(len(m.natives))
		m.natives[v.Native] = id
	}
	return id
}

// remember notes a call that has just run, or run out of budget, if it need not run again.
func (m *machine) remember(key uint64, fn *function, c *Invocation, before tally, result *value.Value) {
	if m.path.dead || result != nil && (m.lastCost <= cheapCall && !c.indirect || m.matters(fn, c, result)) {
		return
	}
	t := m.tally
	m.repeats[key] = &repeat{tally{t.remote - before.remote, t.unseen - before.unseen, t.local - before.local, t.waits - before.waits, t.nearby - before.nearby}}
}

// matters reports whether a caller could miss what a call returned or stored.
func (m *machine) matters(fn *function, c *Invocation, result *value.Value) bool {
	if fn.Traits&ir.Shapes != 0 && !dull(result) {
		return true
	}
	configures := fn.Traits&ir.Stores != 0 || fn.Own && m.effectsOf(fn)&shapes != 0
	return m.lastCost <= modestCall && (configures && slices.ContainsFunc(c.Args, m.isNew) || len(fn.Results) == 1 && fn.Results[0].Scalar())
}

func (m *machine) isNew(v *value.Value) bool { return v.Object != nil && v.Object.Born > m.task.began }

func dull(v *value.Value) bool {
	switch v.Kind {
	case value.KindTuple, value.KindChoice:
		return !slices.ContainsFunc(v.Parts, func(part *value.Value) bool { return !dull(part) })
	case value.KindNative:
		_, isError := v.Native.(Asserter)
		return isError
	}
	return v.Kind == value.KindZero || v.Kind == value.KindUnknown && !v.Has(value.Random)
}

func (m *machine) replay(earlier *repeat, fn *function, c *Invocation) *value.Value {
	m.path.sent = m.path.sent || earlier.did.remote > 0
	m.tally.remote += earlier.did.remote
	m.tally.unseen += earlier.did.unseen
	m.tally.local += earlier.did.local
	m.tally.waits += earlier.did.waits
	m.tally.nearby += earlier.did.nearby
	if fn.Traits&ir.Stores != 0 {
		m.touch(c.Args)
	}
	return m.unknownResults(fn.Results, m.resultFlags(c))
}
