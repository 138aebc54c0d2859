package facts

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/packed"
	"github.com/resilvet/resilvet/internal/wire"
)

// summaries is the one fact: a package's own part and, under go vet, those of all its imports.
type summaries struct{ Parts []part }

func (*summaries) AFact() {}

func (s *summaries) String() string { return fmt.Sprintf("summaries of %d packages", len(s.Parts)) }

// part is what a package's importers know of it. It stays encoded, since most only pass it on.
type part struct {
	Path string
	Own  bool
	// Summary is a packed.Package, and Notes the check.Notes of the user's package.
	Summary, Notes []byte
}

func newPart(summary *ir.Package, notes *check.Notes) part {
	p := part{Path: summary.Path, Own: summary.Own, Summary: encode(packed.Pack(summary))}
	if notes != nil {
		p.Notes = encode(notes)
	}
	return p
}

// importedParts returns the parts of all that a package imports, by path.
func importedParts(pass *analysis.Pass) []part {
	byPath := map[string]part{}
	for _, fact := range pass.AllPackageFacts() {
		if imported, ok := fact.Fact.(*summaries); ok {
			for _, p := range imported.Parts {
				byPath[p.Path] = p
			}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b part) int { return strings.Compare(a.Path, b.Path) })
}

// encode compresses, because go vet writes a part once for every package that imports it, however indirectly.
func encode[T packed.Package | check.Notes](value *T) []byte {
	var compressed bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&compressed)
	// Writes to a bytes.Buffer do not fail.
	_, _ = w.Write(wire.Encode(value))
	_ = w.Close()
	return compressed.Bytes()
}

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, compression) // only a bad level is an error
	return w
}}

const compression = 2

// decode panics on a fact of another build, which golangci-lint's cache can hold.
func decode[T packed.Package | check.Notes](compressed []byte) *T {
	data, readErr := io.ReadAll(flate.NewReader(bytes.NewReader(compressed)))
	value, err := wire.Decode[T](data)
	if readErr != nil || err != nil {
		panic("a cached fact is from another build of resilvet; clean the cache")
	}
	return value
}
