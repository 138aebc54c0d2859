package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"reflect"
)

var errMalformed = errors.New("wire: the data is not an encoding of this type")

// Decode returns the value that data encodes. Its byte slices share data's memory.
func Decode[T any](data []byte) (*T, error) {
	value := new(T)
	d := decoder{rest: data}
	d.value(reflect.ValueOf(value).Elem())
	if d.failed || len(d.rest) > 0 {
		return nil, errMalformed
	}
	return value, nil
}

// decoder reads only zeros once it has failed.
type decoder struct {
	rest   []byte
	seen   []string
	failed bool
}

func (d *decoder) fail() { d.rest, d.failed = nil, true }

func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.rest = d.rest[size:]
	return n
}

// count checks n against the bytes left, since every element takes one at least.
func (d *decoder) count(n uint64) int {
	if n > uint64(len(d.rest)) {
		d.fail()
		return 0
	}
	return int(n)
}

func (d *decoder) length() (n int, present bool) {
	if stored := d.number(); stored > 0 {
		return d.count(stored - 1), true
	}
	return 0, false
}

func (d *decoder) bytes(n int) []byte {
	taken := d.rest[:n:n]
	d.rest = d.rest[n:]
	return taken
}

func (d *decoder) text() string {
	switch n := d.number(); {
	case n == 0:
		return ""
	case n&1 == 0:
		s := string(d.bytes(d.count(n >> 1)))
		d.seen = append(d.seen, s)
		return s
	case n>>1 < uint64(len(d.seen)):
		return d.seen[n>>1]
	}
	d.fail()
	return ""
}

func (d *decoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		n := d.number()
		v.SetInt(int64(n>>1) ^ -int64(n&1))
	case v.CanUint():
		v.SetUint(d.number())
	case kind == reflect.String:
		v.SetString(d.text())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.value(v.Field(i))
		}
	case kind == reflect.Bool:
		v.SetBool(d.number() != 0)
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(d.number()))
	case kind == reflect.Pointer:
		if d.number() != 0 {
			v.Set(reflect.New(v.Type().Elem()))
			d.value(v.Elem())
		}
	case kind == reflect.Slice:
		switch n, present := d.length(); {
		case !present:
		case v.Type().Elem().Kind() == reflect.Uint8:
			v.SetBytes(d.bytes(n))
		case n == 0:
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		default:
			v.Grow(n)
			v.SetLen(n)
			d.elements(v)
		}
	case kind == reflect.Array:
		d.elements(v)
	case kind == reflect.Map:
		if n, present := d.length(); present {
			d.entries(v, n)
		}
	default:
		d.fail()
	}
}

func (d *decoder) elements(v reflect.Value) {
	for i := range v.Len() {
		d.value(v.Index(i))
	}
}

func (d *decoder) entries(v reflect.Value, n int) {
	v.Set(reflect.MakeMapWithSize(v.Type(), n))
	key, element := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for range n {
		key.SetZero()
		element.SetZero()
		d.value(key)
		d.value(element)
		v.SetMapIndex(key, element)
	}
}
