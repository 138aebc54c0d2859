// Package wire turns plain data into bytes and back.
//
// Equal values give equal bytes in every process, which gob does not promise,
// so that an encoding can be hashed into a cache key or stored as a fact. There
// is no header to pay for, so each function's summary can be a message of its own.
// Both ends must be the same build.
package wire

import (
	"bytes"
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Encode returns the encoding of *value. It panics on an interface, func or channel.
func Encode[T any](value *T) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.out = e.out[:0]
	clear(e.seen)
	e.value(reflect.ValueOf(value).Elem())
	return bytes.Clone(e.out)
}

type encoder struct {
	out []byte
	// seen numbers the strings written so far.
	seen map[string]int
}

var encoders = sync.Pool{New: func() any { return &encoder{seen: map[string]int{}} }}

func (e *encoder) number(n uint64) { e.out = binary.AppendUvarint(e.out, n) }

// length writes 0 for a nil slice or map, and otherwise one more than its length.
func (e *encoder) length(v reflect.Value) {
	if v.IsNil() {
		e.number(0)
	} else {
		e.number(uint64(v.Len()) + 1)
	}
}

func (e *encoder) flag(set bool) {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
}

// text writes twice the length and then the bytes, or an odd number that refers to an earlier string.
func (e *encoder) text(s string) {
	if s == "" {
		e.number(0)
	} else if i, ok := e.seen[s]; ok {
		e.number(uint64(i)<<1 | 1)
	} else {
		e.seen[s] = len(e.seen)
		e.number(uint64(len(s)) << 1)
		e.out = append(e.out, s...)
	}
}

func (e *encoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		e.out = binary.AppendVarint(e.out, v.Int())
	case v.CanUint():
		e.number(v.Uint())
	case kind == reflect.String:
		e.text(v.String())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			e.value(v.Field(i))
		}
	case kind == reflect.Bool:
		e.flag(v.Bool())
	case v.CanFloat():
		e.number(math.Float64bits(v.Float()))
	case kind == reflect.Pointer:
		if e.flag(!v.IsNil()); !v.IsNil() {
			e.value(v.Elem())
		}
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		e.length(v)
		e.out = append(e.out, v.Bytes()...)
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			e.length(v)
		}
		for i := range v.Len() {
			e.value(v.Index(i))
		}
	case kind == reflect.Map:
		e.length(v)
		for _, key := range slices.SortedFunc(slices.Values(v.MapKeys()), compareKeys) {
			e.value(key)
			e.value(v.MapIndex(key))
		}
	default:
		panic("wire: cannot encode " + v.Type().String())
	}
}

func compareKeys(a, b reflect.Value) int {
	if a.Kind() == reflect.String {
		return strings.Compare(a.String(), b.String())
	}
	alone := func(v reflect.Value) []byte {
		e := encoder{seen: map[string]int{}}
		e.value(v)
		return e.out
	}
	return bytes.Compare(alone(a), alone(b))
}
