package value

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Heap reads and writes objects along one path at a time. Objects hold the
// current path's values, and every write is logged, so that moving to another
// path, or joining two, costs only the writes in which they differ.
type Heap struct {
	state State
	clock *Clocks
	// foreign gives the field of a struct whose construction is out of sight.
	foreign func(field string, class ir.Class) *Value
	// Work counts the writes that were undone, redone or joined.
	Work int
}

// Clocks are the counters that heaps over the same objects share.
type Clocks struct{ born, visit int32 }

// State is a point in the history of writes.
type State struct{ last *write }

// Born returns an age that every object that existed at this point had reached.
func (s State) Born() int32 { return s.last.born }

type write struct {
	previous      *write
	object        *Object // nil for a fork
	before, after *Value
	depth, born   int32
}

// NewHeap returns a heap with an empty history.
func NewHeap(clock *Clocks, foreign func(field string, class ir.Class) *Value) *Heap {
	return &Heap{state: State{&write{}}, clock: clock, foreign: foreign}
}

// New returns a variable that holds the zero value.
func (h *Heap) New() *Object {
	h.clock.born++
	return &Object{Born: h.clock.born}
}

// NewStruct is New for a struct that may be looked at after its path has been given up.
func (h *Heap) NewStruct() *Object {
	o := h.New()
	o.birth = &Object{Born: o.Born}
	h.log(o.birth, True)
	return o
}

// Now returns an age that every existing object has reached.
func (h *Heap) Now() int32 { return h.clock.born }

// State returns the current point.
func (h *Heap) State() State { return h.state }

// Fork returns a point from which several paths may go on.
func (h *Heap) Fork() State {
	h.log(nil, nil)
	return h.state
}

func (h *Heap) log(o *Object, v *Value) {
	w := &write{previous: h.state.last, object: o, after: v, depth: h.state.last.depth + 1, born: h.clock.born}
	if o != nil {
		w.before, o.content = o.content, v
	}
	h.state.last = w
}

func common(a, b *write) *write {
	for a != b {
		if a.depth >= b.depth {
			a = a.previous
		} else {
			b = b.previous
		}
	}
	return a
}

// Restore moves to another point.
func (h *Heap) Restore(to State) {
	if h.state == to {
		return
	}
	fork := common(h.state.last, to.last)
	h.Work += int(h.state.last.depth + to.last.depth - 2*fork.depth)
	for w := h.state.last; w != fork; w = w.previous {
		if w.object != nil {
			w.object.content = w.before
		}
	}
	h.clock.visit++
	for w := to.last; w != fork; w = w.previous {
		if w.object != nil && w.object.visit != h.clock.visit {
			w.object.content, w.object.visit = w.after, h.clock.visit
		}
	}
	h.state = to
}

// Changed returns the objects written between an earlier point and now.
func (h *Heap) Changed(since State) []*Object {
	h.clock.visit++
	return h.collect(nil, h.state.last, common(since.last, h.state.last))
}

func (h *Heap) collect(objects []*Object, from, fork *write) []*Object {
	for w := from; w != fork; w = w.previous {
		if w.object != nil && w.object.visit != h.clock.visit {
			w.object.visit = h.clock.visit
			objects = append(objects, w.object)
		}
	}
	return objects
}

// Merge moves to a point at which each object holds what it holds now or at other.
func (h *Heap) Merge(other State, join func(a, b *Value) *Value) {
	if h.state == other {
		return
	}
	fork := common(h.state.last, other.last)
	h.clock.visit++
	objects := h.collect(h.collect(nil, h.state.last, fork), other.last, fork)
	h.Work += 2 * len(objects)
	joined := make([]*Value, len(objects))
	gather := func() {
		for i, o := range objects {
			// An object made on one side does not exist on the other.
			if o.content != nil || o.Born <= fork.born {
				joined[i] = join(joined[i], h.Peek(o))
			}
		}
	}
	gather()
	h.Restore(other)
	gather()
	h.Restore(State{fork})
	for i, o := range objects {
		h.log(o, joined[i])
	}
}

// Store assigns v to o.
func (h *Heap) Store(o *Object, v *Value) {
	h.clear(o)
	h.log(o, v)
}

func (h *Heap) clear(o *Object) {
	for _, kid := range o.Kids {
		h.clear(kid)
		if kid.content != nil {
			h.log(kid, nil)
		}
	}
}

// Peek reads o without asking what code out of sight may have put there.
func (h *Heap) Peek(o *Object) *Value { return h.Load(o, ir.Other) }

// Load reads o, which holds a value of the given class.
func (h *Heap) Load(o *Object, class ir.Class) *Value {
	switch {
	case class == ir.Struct:
		o.Copied = true
		return h.snapshot(o)
	case o.content != nil:
		return plain(o.content, class)
	case o.Undone():
		return Unknown(0)
	case o.Parent == nil:
		return Zero
	}
	return h.Member(h.Peek(o.Parent), o.Name, class)
}

// Touched reports whether any field or element of o has been assigned.
func (o *Object) Touched() bool {
	for _, kid := range o.Kids {
		if kid.content != nil || kid.Touched() {
			return true
		}
	}
	return false
}

func (h *Heap) snapshot(o *Object) *Value {
	base := h.Peek(o)
	if !o.Touched() && base.Kind != KindZero {
		return base
	}
	fields := &members{}
	for _, kid := range o.Kids {
		if kid.Touched() {
			fields.add(kid.Name, h.snapshot(kid))
		} else if kid.content != nil {
			fields.add(kid.Name, kid.content)
		}
	}
	at := o.At
	if first := base.Choices()[0]; first.Kind == KindStruct {
		at = first.At
	}
	h.Work += len(o.Kids)
	return layered(fields, base, at)
}

// Member reads a field of a struct value.
func (h *Heap) Member(v *Value, name string, class ir.Class) *Value {
	switch v.Kind {
	case KindZero:
		return Zero
	case KindChoice:
		h.Work += len(v.Parts)
		return v.Map(func(part *Value) *Value { return h.Member(part, name, class) })
	case KindStruct:
		fields := v.Native.(*members)
		if member := fields.find(name); member != nil {
			return plain(member, class)
		}
		// Joins make structs share their bases, so an answer is worked out once.
		for _, known := range fields.answers {
			if known.name == name && known.class == class {
				return known.member
			}
		}
		h.Work++
		member := fields.inherit(h.Member(v.Parts[0], name, class), name, class)
		fields.answers = append(fields.answers, answer{name, class, member})
		return member
	case KindUnknown:
		return h.foreignMember(v, name, class)
	}
	return Unknown(v.Flags & Inherited)
}

// inherit returns what a field holds, given what it holds in the struct's base.
func (m *members) inherit(member *Value, name string, class ir.Class) *Value {
	if member = plain(member, class); m.exposure == nil {
		return member
	}
	current := member
	if member.Kind == KindStruct && !member.filled() {
		current = plain(member, ir.Pointer)
	}
	if other := m.exposure(name, current); other != nil {
		return Join(member, other)
	}
	if class == ir.Other && (member.Kind == KindZero || member.Kind == KindStruct) || class == ir.Struct {
		return exposed(member, m.exposure)
	}
	return member
}

// maxLayers bounds how many copies, joins and exposures a struct value is traced through.
const maxLayers = 24

// layered returns a struct with some fields of its own, and the rest as in base.
func layered(fields *members, base *Value, at *trace.Path) *Value {
	for _, choice := range base.Choices() {
		if choice.Kind == KindStruct {
			fields.layers = max(fields.layers, choice.Native.(*members).layers+1)
		}
	}
	if fields.layers > maxLayers {
		fields.layers, base = 1, flattened(base)
	}
	return &Value{Kind: KindStruct, Native: fields, Parts: []*Value{base}, At: at, Flags: base.Flags & Inherited}
}

func (h *Heap) foreignMember(v *Value, name string, class ir.Class) *Value {
	fields, ok := v.Native.(*members)
	if !ok {
		fields = &members{}
		v.Native = fields
	}
	member := fields.find(name)
	if member == nil {
		member = h.foreign(name, class).With(v.Flags & Inherited)
		if class != ir.Other || member.Kind == KindUnknown {
			fields.add(name, member)
		}
	}
	return member
}

// plain undoes the wrapping of a value that was read before its class was known.
func plain(v *Value, class ir.Class) *Value {
	switch {
	case class == ir.Other || class == ir.Struct:
		return v
	case v.Kind == KindStruct && v.Type == nil:
		fields := v.Native.(*members)
		if fields.plain == nil {
			fields.plain = plain(v.Parts[0], class)
		}
		return fields.plain
	case v.Kind == KindChoice && slices.ContainsFunc(v.Parts, func(part *Value) bool { return part.Kind == KindStruct && part.Type == nil }):
		return v.Map(func(part *Value) *Value { return plain(part, class) })
	}
	return v
}

func exposed(v *Value, exposure Exposure) *Value {
	return layered(&members{exposure: exposure}, v, v.At)
}

// Expose lets code out of sight change the fields of the struct in o.
func (h *Heap) Expose(o *Object, exposure Exposure) { h.Store(o, exposed(h.snapshot(o), exposure)) }

// Exposed reports whether o has not changed since it was last exposed.
func (o *Object) Exposed() bool {
	return o.content != nil && o.content.Kind == KindStruct && o.content.Native.(*members).exposure != nil && !o.Touched()
}

// Contents returns o as a struct value, whose Members are its fields or elements.
func (h *Heap) Contents(o *Object) *Value { return h.snapshot(o) }

// filled reports whether any field of a struct value has been set.
func (v *Value) filled() bool {
	for range v.Members {
		return true
	}
	return false
}

// flattened keeps of a struct only the objects and funcs that it holds, which seldom change.
func flattened(v *Value) *Value {
	fields := &members{}
	for name, member := range v.Choices()[0].Members {
		if member.Kind == KindPointer || member.Kind == KindNative {
			fields.add(name, member)
		}
	}
	return &Value{Kind: KindStruct, Native: fields, Parts: []*Value{Unknown(v.Flags & Inherited)}, At: v.At}
}
