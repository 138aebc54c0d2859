package engine

import (
	"math"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// repeat is a call that need not be run again: it gave nothing back, and all
// that it does is already in the trace. This keeps diamonds from multiplying work.
type repeat struct{ did tally }

// repeatKey identifies a call by all that can affect what it shows.
func (m *machine) repeatKey(fn *function, c *Invocation, captures []*value.Value) (uint64, bool) {
	if !m.recording() || len(captures) > 0 || m.frame == nil || m.effectsOf(fn)&shapes != 0 && fn.Own && slices.ContainsFunc(c.Args, m.isNew) {
		return 0, false
	}
	s := &m.scope
	key := trace.Mix(trace.MixText(trace.MixText(uint64(fn.Line), fn.Symbol.Package), fn.Symbol.Name), uint64(fn.Column))
	if !m.plain() || m.holding() {
		key = trace.Mix(trace.Mix(key, uint64(s.since)), m.holdingKey())
		for _, at := range [...]*trace.Path{s.loop.repeating(), s.probe} {
			if at != nil {
				key = trace.Mix(key, at.ID)
			}
		}
		if s.client != nil || s.breaker != nil {
			return 0, false
		}
	}
	for _, arg := range c.Args {
		hash, ok := m.identity(arg, 2)
		if !ok {
			return 0, false
		}
		key = trace.Mix(key, hash)
	}
	return key, true
}

func (m *machine) isNew(v *value.Value) bool { return v.Object != nil && v.Object.Born > m.task.began }

func (m *machine) identity(v *value.Value, depth int) (uint64, bool) {
	hash := uint64(v.Kind)
	switch v.Kind {
	case value.KindUnknown:
		return uint64(v.Flags & value.Input), v.Object == nil || !v.Object.Touched()
	case value.KindZero:
	case value.KindNumber:
		hash = trace.Mix(math.Float64bits(v.Lo), math.Float64bits(v.Hi))
	case value.KindText:
		hash = trace.MixText(hash, v.Text)
	case value.KindPointer, value.KindSlice:
		return trace.MixText(uint64(v.Object.Born), v.Object.Name), v.Object.Born > 0 || v.Object.Parent == nil
	case value.KindNative:
		ctx, ok := v.Native.(*Context)
		if !ok {
			return 0, false
		}
		if hash = uint64(ctx.Origin); ctx.Deadline != nil {
			hash = trace.Mix(hash, uint64(ctx.Deadline.Order))
		} else if ctx.At != nil {
			hash = trace.Mix(hash, ctx.At.Place())
		}
	case value.KindStruct:
		for name, member := range v.Members {
			part, ok := uint64(0), depth > 0
			if ok {
				part, ok = m.identity(member, depth-1)
			}
			if !ok {
				return 0, false
			}
			hash = trace.Mix(trace.MixText(hash, name), part)
		}
	default:
		return 0, false
	}
	return hash, true
}

func (m *machine) remember(key uint64, before tally, result *value.Value) {
	if result != nil && !dull(result) || m.path.dead {
		return
	}
	did := tally{m.tally.remote - before.remote, m.tally.unseen - before.unseen, m.tally.local - before.local, m.tally.waits - before.waits, 0}
	// A short call is cheap to run again, and its callers belong in the finding.
	if result == nil || m.lastCost > cheapCall {
		m.repeats[key] = &repeat{did}
	}
}

// cheapCall is the cost in steps below which a call is simply run again.
const cheapCall = 400

func dull(v *value.Value) bool {
	switch v.Kind {
	case value.KindTuple, value.KindChoice:
		return !slices.ContainsFunc(v.Parts, func(part *value.Value) bool { return !dull(part) })
	case value.KindPointer:
		return v.Object.At == nil
	case value.KindNumber:
		return !v.Has(value.HasUnit)
	case value.KindNative:
		_, isError := v.Native.(Asserter)
		return isError
	}
	return v.Kind != value.KindStruct
}

func (m *machine) replay(earlier *repeat, fn *function, c *Invocation) *value.Value {
	m.tally.remote += earlier.did.remote
	m.tally.unseen += earlier.did.unseen
	m.tally.local += earlier.did.local
	m.tally.waits += earlier.did.waits
	if fn.Traits&ir.Stores != 0 {
		for _, arg := range c.Args {
			m.expose(arg, m.scalarsChange, 0)
		}
	}
	return m.unknownResults(fn.Results, m.flagsOf(c.Args...))
}
