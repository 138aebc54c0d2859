// Package packed holds a package's summary as bytes, one message per symbol.
// That is how summaries are cached, hashed and passed on as facts, and a reader
// pays only for the symbols that it asks about.
package packed

import (
	"sync"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/wire"
)

// Package is an encoded ir.Package.
type Package struct {
	// Header is the package without its Funcs, Types and Bindings. Importers learn
	// of bindings from the notes, and so need not mind that their lines have moved.
	Header       []byte
	Bindings     []ir.Binding
	Funcs, Types map[string][]byte
}

// Pack encodes p.
func Pack(p *ir.Package) *Package {
	header := *p
	header.Funcs, header.Types, header.Bindings = nil, nil, nil
	return &Package{Header: Encode(&header), Bindings: p.Bindings, Funcs: convert(p.Funcs, Encode), Types: convert(p.Types, Encode)}
}

// Unpack decodes all of p.
func (p *Package) Unpack() *ir.Package {
	whole := Decode[ir.Package](p.Header)
	whole.Funcs, whole.Types = convert(p.Funcs, Decode[ir.Func]), convert(p.Types, Decode[ir.Type])
	whole.Bindings = p.Bindings
	return whole
}

func convert[From, To any](entries map[string]From, change func(From) To) map[string]To {
	converted := make(map[string]To, len(entries))
	for name, entry := range entries {
		converted[name] = change(entry)
	}
	return converted
}

// Part is what one message holds.
type Part interface{ ir.Package | ir.Func | ir.Type }

// Encode returns the message for part; no part is no bytes.
func Encode[T Part](part *T) []byte {
	if part == nil {
		return nil
	}
	return wire.Encode(part)
}

// Decode undoes Encode. Stores check their bytes, so it panics on a message that Encode did not make.
func Decode[T Part](message []byte) *T {
	if len(message) == 0 {
		return nil
	}
	part, err := wire.Decode[T](message)
	if err != nil {
		panic(err)
	}
	return part
}

// Reader decodes each part of a Package once. It is safe for concurrent use.
type Reader struct {
	*Package
	header       func() *ir.Package
	funcs, types sync.Map
}

// NewReader returns a Reader of p, which must not change afterwards.
func NewReader(p *Package) *Reader {
	return &Reader{Package: p, header: sync.OnceValue(func() *ir.Package { return Decode[ir.Package](p.Header) })}
}

// Index returns the package without its Funcs, Types and Bindings.
func (r *Reader) Index() *ir.Package { return r.header() }

// Func returns the summary of a function or variable, or nil.
func (r *Reader) Func(name string) *ir.Func {
	return decodeOnce[ir.Func](&r.funcs, name, r.Funcs[name])
}

// Type returns the summary of a type, or nil.
func (r *Reader) Type(name string) *ir.Type {
	return decodeOnce[ir.Type](&r.types, name, r.Types[name])
}

func decodeOnce[T Part](decoded *sync.Map, name string, message []byte) *T {
	if len(message) == 0 {
		return nil
	}
	part, ok := decoded.Load(name)
	if !ok {
		part, _ = decoded.LoadOrStore(name, Decode[T](message))
	}
	return part.(*T)
}
