package wire_test

import (
	"bytes"
	"math"
	"reflect"
	"testing"

	"github.com/resilvet/resilvet/internal/wire"
)

type point struct{ X, Y int }

type sample struct {
	Signed      int64
	Unsigned    uint64
	Ratio       float64
	Flag        bool
	Names       []string
	None, Empty []int
	Raw         []byte
	Pair        [2]uint8
	ByName      map[string]*sample
	ByPoint     map[point][]int
}

func newSample() *sample {
	return &sample{
		Signed: math.MinInt64, Unsigned: math.MaxUint64, Ratio: 0.7, Flag: true,
		Names: []string{"a", "", "\xff", "a", "\xff"}, Empty: []int{}, Raw: []byte{0, 1}, Pair: [2]uint8{200, 3},
		ByName:  map[string]*sample{"a": {Signed: -1}, "b": nil, "c": {}, "d": {Names: []string{"d"}}},
		ByPoint: map[point][]int{{1, 2}: {1}, {2, 1}: {2}, {-1, 0}: nil},
	}
}

func TestRoundTrip(t *testing.T) {
	got, err := wire.Decode[sample](wire.Encode(newSample()))
	if err != nil || !reflect.DeepEqual(got, newSample()) {
		t.Errorf("got %+v, %v; want %+v", got, err, newSample())
	}
}

func TestEqualValuesGiveEqualBytes(t *testing.T) {
	first := wire.Encode(newSample())
	for range 50 {
		if !bytes.Equal(wire.Encode(newSample()), first) {
			t.Fatal("the encoding depends on map order")
		}
	}
}

func TestWrongLengthIsRefused(t *testing.T) {
	data := wire.Encode(newSample())
	for n := range data {
		if _, err := wire.Decode[sample](data[:n]); err == nil {
			t.Errorf("accepted the first %d of %d bytes", n, len(data))
		}
	}
	if _, err := wire.Decode[sample](append(data, 0)); err == nil {
		t.Error("accepted a trailing byte")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(wire.Encode(newSample()))
	f.Fuzz(func(t *testing.T, data []byte) {
		value, err := wire.Decode[sample](data)
		if err != nil {
			return
		}
		encoded := wire.Encode(value)
		again, err := wire.Decode[sample](encoded)
		if err != nil || !bytes.Equal(wire.Encode(again), encoded) {
			t.Errorf("%+v does not survive a round trip: %v", value, err)
		}
	})
}
