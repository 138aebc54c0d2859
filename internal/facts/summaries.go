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
type summaries struct{ Parts []*part }

func (*summaries) AFact() {}

func (s *summaries) String() string { return fmt.Sprintf("summaries of %d packages", len(s.Parts)) }

// part is what a package's importers know of it. It stays encoded, since most only pass it on.
type part struct {
	Path string
	Own  bool
	// Summary is a packed.Package, and Notes the check.Notes of the user's package.
	Summary, Notes []byte
	Compressed     bool

	// A host that keeps facts in memory shares what is decoded among the importers.
	once    sync.Once
	decoded *packed.Reader
}

func newPart(summary *ir.Package, notes *check.Notes, reach Reach) *part {
	p := &part{Path: summary.Path, Own: summary.Own, Summary: wire.Encode(packed.Pack(summary))}
	if notes != nil {
		p.Notes = wire.Encode(notes)
	}
	// go vet writes a part once for every package that imports it, however indirectly.
	if reach == Direct {
		p.Summary, p.Compressed = compress(p.Summary), true
	}
	return p
}

func (p *part) reader() *packed.Reader {
	p.once.Do(func() {
		data := p.Summary
		if p.Compressed {
			data, _ = io.ReadAll(flate.NewReader(bytes.NewReader(data))) // what is cut short does not decode
		}
		p.decoded = packed.NewReader(decode[packed.Package](data))
	})
	return p.decoded
}

// importedParts returns the parts of all that a package imports, by path.
func importedParts(pass *analysis.Pass) []*part {
	byPath := map[string]*part{}
	for _, fact := range pass.AllPackageFacts() {
		if imported, ok := fact.Fact.(*summaries); ok {
			for _, p := range imported.Parts {
				byPath[p.Path] = p
			}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b *part) int { return strings.Compare(a.Path, b.Path) })
}

func compress(data []byte) []byte {
	var compressed bytes.Buffer
	// Only a bad level is an error, and writes to a bytes.Buffer do not fail.
	w, _ := flate.NewWriter(&compressed, compression)
	_, _ = w.Write(data)
	_ = w.Close()
	return compressed.Bytes()
}

const compression = 2

// decode panics on a fact of another build, which golangci-lint's cache can hold.
func decode[T packed.Package | check.Notes](data []byte) *T {
	value, err := wire.Decode[T](data)
	if err != nil {
		panic("a cached fact is from another build of resilvet; clean the cache")
	}
	return value
}
