package value

import (
	"slices"
	"strconv"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Object is a variable, or a field or element within one.
type Object struct {
	// content is nil until it is written: the object then shows through to its parent's.
	content *Value
	address *Value
	Parent  *Object
	Name    string
	Kids    []*Object
	Type    *ir.Symbol
	At      *trace.Path
	// Born orders objects by age. It is 0 for one that the engine did not see built.
	Born int32
	// Copied is set once the whole of it has been read as a value, or put to use by a model.
	Copied bool
	// Renamed is set once it has been converted to another struct type, whose fields are the same ones.
	Renamed bool
	visit   int32
	// birth, if set, has content on the paths on which the object has been made.
	birth *Object
}

// Elsewhere names the elements whose index or key is unknown.
const Elsewhere = "?"

// maxKids bounds the elements that one slice or map keeps apart.
const maxKids = 48

// Kid returns a field or element of o.
func (o *Object) Kid(name string) *Object {
	if kid := o.Find(name); kid != nil {
		return kid
	}
	kid := &Object{Parent: o, Name: name, Born: o.Born, At: o.At}
	o.Kids = append(o.Kids, kid)
	return kid
}

// Find returns a field or element that has been used before, or nil.
func (o *Object) Find(name string) *Object {
	for _, kid := range o.Kids {
		if kid.Name == name || o.Renamed && ir.LastName(kid.Name) == ir.LastName(name) {
			return kid
		}
	}
	return nil
}

// Element returns the element of a slice or array at index i.
func (o *Object) Element(i int) *Object {
	if i < 0 || i >= maxKids {
		return o.Kid(Elsewhere)
	}
	return o.Kid(strconv.Itoa(i))
}

// Entry returns the element of a map under a key.
func (o *Object) Entry(key *Value) *Object {
	name, known := key.Literal()
	if n, exact := key.Exact(); exact && key.Kind == KindNumber {
		name, known = strconv.FormatFloat(n, 'g', -1, 64), true
	}
	if !known || len(o.Kids) >= maxKids && o.Find(name) == nil {
		name = Elsewhere
	}
	return o.Kid(name)
}

// Written reports whether o itself has been assigned on the current path.
func (o *Object) Written() bool { return o.content != nil }

// Undone reports whether o was made on a path that has been given up, so that what was stored in it is lost.
func (o *Object) Undone() bool { return o.birth != nil && o.birth.content == nil }

// Outermost returns the variable that o lies within.
func (o *Object) Outermost() *Object {
	for o.Parent != nil {
		o = o.Parent
	}
	return o
}

// Target returns what a pointer, slice or map refers to, or nil. An unknown one
// is given an object of unknown content, so that what is stored there is remembered.
func (v *Value) Target() *Object {
	if v.Kind == KindUnknown && v.Object == nil {
		v.Object = &Object{content: Unknown(v.Flags & Inherited)}
	}
	return v.Object
}

// members is the Native of a struct, and of an unknown value whose fields have been read.
type members struct {
	IsNative
	names  []string
	values []*Value
	// exposure says how code out of sight may have changed the fields.
	exposure Exposure
	layers   int
	// answers and plain remember what has been worked out from the struct's base.
	answers []answer
	plain   *Value
}

type answer struct {
	name   string
	class  ir.Class
	member *Value
}

func (m *members) find(name string) *Value {
	for i, known := range m.names {
		if known == name {
			return m.values[i]
		}
	}
	return nil
}

func (m *members) add(name string, v *Value) {
	m.names, m.values = append(m.names, name), append(m.values, v)
}

// Exposure returns what else a field that holds current may hold, or nil.
type Exposure func(field string, current *Value) *Value

// Members yields the fields of a struct value that have been set.
func (v *Value) Members(yield func(string, *Value) bool) {
	var newer []*members
	for ; v.Kind == KindStruct; v = v.Parts[0] {
		m := v.Native.(*members)
		for i, name := range m.names {
			hidden := slices.ContainsFunc(newer, func(layer *members) bool { return layer.find(name) != nil })
			if !hidden && !yield(name, m.values[i]) {
				return
			}
		}
		newer = append(newer, m)
	}
}
