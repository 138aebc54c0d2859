// Package value is the engine's domain: what is known of a Go value, with an
// explicit unknown, and a heap that can follow several paths and join them.
package value

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Kind says which fields of a Value mean something.
type Kind uint8

// The kinds of value.
const (
	KindUnknown Kind = iota
	KindZero         // the zero value of any type
	KindNumber       // between Lo and Hi; a bool is 0 or 1
	KindText         // Text, with a trace.Hole for each unknown part
	KindPointer      // to Object; also a map
	KindSlice        // the elements of Object from Lo, Hi of them or -1
	KindStruct       // Fields, and the rest as in Parts[0]
	KindNative       // something that the engine or a model understands
	KindTuple        // Parts
	KindChoice       // one of Parts
)

// Value is never changed once it has been shared, but for the parts of an
// unknown one that are filled in as they are asked for.
type Value struct {
	Kind   Kind
	Flags  Flags
	Lo, Hi float64
	// Text is the setting's name, in a number that has one.
	Text string
	// Type is the dynamic type of a value in an interface.
	Type   *ir.Symbol
	Object *Object
	Parts  []*Value
	Native Native
	// At is where the value was written or built, and Set where a duration was stored.
	At, Set *trace.Path
}

// Native is a value that the engine or a model gives its own meaning. Its
// dynamic type is a pointer, so that natives can be compared.
type Native interface{ native() }

// IsNative makes the struct that embeds it a Native.
type IsNative struct{ _ byte }

func (*IsNative) native() {}

// Flags record where a value came from.
type Flags uint64

// The flags that a result inherits from its operands.
const (
	// Random values differ from process to process.
	Random Flags = 1 << iota
	// Collapsed values drew on randomness, and kept none of it.
	Collapsed
	// Seeded values come from a source with a constant seed.
	Seeded
	// Clock values depend on the time of day.
	Clock
	// Remaining values depend on a context's deadline.
	Remaining
	// Opaque values were computed, during a trial, by code that is out of sight.
	Opaque
	// Verdict values depend on a failure in a way that the engine cannot tell.
	Verdict
	// Keyed values contain an idempotency key.
	Keyed
	// Repeatable values contain a request that its protocol makes safe to repeat.
	Repeatable
	// Mutating values contain a GraphQL mutation.
	Mutating
	// Configured values come from flags, the environment or a settings file.
	Configured
	// Input values come from a request or a response.
	Input
	// Presumed values are input that may be settings: a struct from a caller out of sight, or what a store lists.
	Presumed
	// Kept values were read from memory that outlives the call.
	Kept
	Overflowed
	// Status values come from the status or code of the operation on trial.
	Status

	// These are set only between the attempts of a trial.

	Counted  // stepped by the loop
	Item     // the next element of something
	Fresh    // generated anew
	FreshKey // contains an idempotency key that is generated anew
	Renewed  // fetched anew by code that is out of sight

	// The rest belong to one value alone.

	// HasUnit marks a duration that has been given its unit.
	HasUnit
	UnitTwice
	UnitAdded
	// Agreeable marks the status of a success, which equals any 2xx.
	Agreeable
	NonNil
	// Loose marks a value in an empty interface, which reflection may fill in.
	Loose
	// Wraps says of a call's arguments that a failure is among them, so an error that it returns is that failure.
	Wraps
	// Tail marks a slice from which the front has been cut.
	Tail
	// Length marks the length of a collection.
	Length
	// Flipped marks a bool that a recursion has changed for its next turn.
	Flipped

	Inherited = HasUnit - 1
	unitFlags = HasUnit | UnitTwice | UnitAdded
)

// The constants that need no allocation.
var (
	Zero  = &Value{Kind: KindZero}
	True  = &Value{Kind: KindNumber, Lo: 1, Hi: 1}
	False = &Value{Kind: KindNumber}
)

// Unknown returns a value of which only its origin is known.
func Unknown(flags Flags) *Value { return &Value{Flags: flags} }

// Number returns a constant.
func Number[N ~int | ~int64 | ~float64](n N) *Value { return Between(float64(n), float64(n), 0) }

// Between returns a number in a range.
func Between(lo, hi float64, flags Flags) *Value {
	return &Value{Kind: KindNumber, Lo: lo, Hi: hi, Flags: flags}
}

// Bool returns a constant.
func Bool(b bool) *Value {
	if b {
		return True
	}
	return False
}

// Text returns a string.
func Text(text string) *Value { return &Value{Kind: KindText, Text: text} }

// Pointer returns the address of an object.
func Pointer(o *Object) *Value {
	if o.address == nil {
		o.address = &Value{Kind: KindPointer, Object: o}
	}
	return o.address
}

// Of wraps a native.
func Of(native Native) *Value { return &Value{Kind: KindNative, Native: native} }

// Tuple returns several results as one value.
func Tuple(parts ...*Value) *Value { return &Value{Kind: KindTuple, Parts: parts} }

// As returns the native in v, if it has type N.
func As[N Native](v *Value) (N, bool) {
	native, ok := v.Native.(N)
	return native, ok && v.Kind == KindNative
}

// Copy returns a value that may be changed before it is shared.
func (v *Value) Copy() *Value {
	c := *v
	return &c
}

// With returns v with more flags.
func (v *Value) With(flags Flags) *Value {
	if v.Flags&flags == flags {
		return v
	}
	c := v.Copy()
	c.Flags |= flags
	return c
}

// Boxed returns v in an interface whose dynamic type is typ.
func (v *Value) Boxed(typ *ir.Symbol) *Value {
	if v.Kind == KindChoice {
		return v.Map(func(part *Value) *Value { return part.Boxed(typ) })
	}
	if v.Kind == KindUnknown {
		v.Target()
	}
	c := v.Copy()
	c.Type = typ
	return c
}

// Unboxed undoes Boxed.
func (v *Value) Unboxed() *Value {
	if v.Type == nil {
		return v
	}
	c := v.Copy()
	c.Type = nil
	return c
}

// OrZero returns v, or Zero if v is nil.
func (v *Value) OrZero() *Value {
	if v == nil {
		return Zero
	}
	return v
}

// Has reports whether any of flags is set.
func (v *Value) Has(flags Flags) bool { return v.Flags&flags != 0 }

// Part returns one result of a tuple.
func (v *Value) Part(i int) *Value {
	if v.Kind == KindTuple && i < len(v.Parts) {
		return v.Parts[i]
	}
	return Unknown(v.Flags & Inherited)
}

// Choices returns the values that v may be.
func (v *Value) Choices() []*Value {
	if v.Kind == KindChoice {
		return v.Parts
	}
	return []*Value{v}
}

// Map joins the results of f on each of the values that v may be.
func (v *Value) Map(f func(*Value) *Value) *Value {
	if v.Kind != KindChoice {
		return f(v)
	}
	var joined *Value
	for _, part := range v.Parts {
		joined = Join(joined, f(part))
	}
	return joined.With(v.Flags & Inherited)
}

// Present drops nil from the values that v may be, as a use of v does.
func (v *Value) Present() *Value {
	if v.Kind != KindChoice || !slices.ContainsFunc(v.Parts, (*Value).IsNil) {
		return v
	}
	var joined *Value
	for _, part := range v.Parts {
		if !part.IsNil() {
			joined = Join(joined, part)
		}
	}
	if joined == nil {
		return Zero
	}
	return joined
}

// IsNil reports whether v is provably the zero value.
func (v *Value) IsNil() bool { return v.Kind == KindZero && v.Type == nil }

// NotNil reports whether v is provably not nil.
func (v *Value) NotNil() bool {
	switch v.Kind {
	case KindUnknown:
		return v.Type != nil || v.Has(NonNil)
	case KindChoice:
		return !slices.ContainsFunc(v.Parts, func(part *Value) bool { return !part.NotNil() })
	}
	return !v.IsNil()
}

// Range returns the bounds of a number.
func (v *Value) Range() (lo, hi float64, ok bool) {
	if v.Kind == KindNumber {
		return v.Lo, v.Hi, true
	}
	return 0, 0, v.Kind == KindZero
}

// Exact returns a number that has one value.
func (v *Value) Exact() (float64, bool) {
	lo, hi, ok := v.Range()
	return lo, ok && lo == hi
}

// Is reports whether v is provably n.
func (v *Value) Is(n float64) bool {
	exact, ok := v.Exact()
	return ok && exact == n
}

// Truth returns a bool that has one value.
func (v *Value) Truth() (truth, ok bool) {
	n, ok := v.Exact()
	return n != 0, ok
}

// Literal returns a string that is known in full.
func (v *Value) Literal() (string, bool) {
	if v.Kind == KindText {
		return v.Text, !strings.Contains(v.Text, trace.Hole)
	}
	return "", v.Kind == KindZero
}

// Pattern returns a string with a trace.Hole for each unknown part.
func (v *Value) Pattern() string {
	switch v.Kind {
	case KindText:
		return v.Text
	case KindZero:
		return ""
	}
	return trace.Hole
}

// Blank reports whether nothing at all is known of v.
func (v *Value) Blank() bool { return v.Kind == KindUnknown && v.Type == nil && v.Native == nil }
