package load

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"testing"

	"github.com/resilvet/resilvet/internal/lower"
)

const unformatted = "\uFEFF//go:build go1.22\n\npackage p; import (\"io\"; . \"time\")\n" + `
import str "strings"
const ( zero = iota; one )
const (
	half = 1. /
		2.
	Whole, text = 1., ")\n"
)
var
	Wait,
	other = Second, str /* . */ .
		Builder{}
type (
	Chain Link
	Link struct{ next *Chain; r io.Reader }
	Alias = (*Link)
	Pair[K comparable, V any] map[K]V
)
func (Alias) Close() error { return nil }
func (l (*Link),) Len(...Pair[int, int]) int { return one }
func (p Pair[K,
	V]) Keys() (keys []K) { return }
func
Open() func() chan
	int { return nil }
var Unrelated func(io.Writer)
`

// loadFile returns a loader for a package of one file, which nobody visits.
func loadFile(t *testing.T, source string) (*Loader, *Package) {
	_, graph := listFiles(t, map[string]string{"go.mod": "module p\ngo 1.22\n", "p.go": source})
	return NewLoader(t.Context(), graph, func(*Package) func(lower.Source) { return nil }), graph.Packages[len(graph.Packages)-1]
}

func TestPiecesHaveTheTypesOfTheWhole(t *testing.T) {
	loader, p := loadFile(t, unformatted)
	var whole *types.Package
	loader.checkSource(p, func(pkg *types.Package, status Status) {
		if whole = pkg; status.Err != nil {
			t.Error(status.Err)
		}
	}, nil)
	forwards := whole.Scope().Names()
	backwards := slices.Clone(forwards)
	slices.Reverse(backwards)
	for _, order := range [][]string{forwards, backwards} {
		loader := NewLoader(t.Context(), loader.graph, loader.plan)
		asked := names{}
		var last view
		for _, name := range order {
			asked[name] = true
			last = loader.view(p, asked)
		}
		if got, want := string(API(last.types)), string(API(whole)); last.status.Err != nil || got != want || loader.units[p].index == nil {
			t.Errorf("got %s, %v; want %s", got, last.status.Err, want)
		}
	}
}

func TestOnlyWhatIsAskedForIsChecked(t *testing.T) {
	loader, p := loadFile(t, unformatted)
	loader.view(p, names{"Chain": true})
	for p, want := range map[*Package][]string{p: {"Alias", "Chain", "Link", "Pair"}, p.Imports["io"]: {"Reader"}, p.Imports["strings"]: nil} {
		if got := slices.Sorted(maps.Keys(loader.units[p].objects)); !slices.Equal(got, want) {
			t.Errorf("checked of %s: got %v, want %v", p.Path, got, want)
		}
	}
}

func TestFaultInAPieceHasItsTruePosition(t *testing.T) {
	loader, p := loadFile(t, "package p\n\nfunc Fine() {\n}\n\nvar Faulty undeclared\n")
	if err := loader.view(p, names{"Fine": true}).status.Err; err != nil {
		t.Error(err)
	}
	want := p.Filename("p.go") + ":6:12: undefined: undeclared"
	if err := loader.view(p, names{"Faulty": true}).status.Err; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// FuzzIndex checks that the index of a Go file has each name that the file declares, and that no text makes it panic.
func FuzzIndex(f *testing.F) {
	f.Add([]byte(unformatted))
	f.Fuzz(func(t *testing.T, source []byte) {
		var o outline
		o.scan(source)
		x := newIndex()
		whole := x.addFile(&Package{}, &indexedFile{}, &o)
		x.resolveAliases()
		file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
		if err != nil {
			return
		}
		check := func(name *ast.Ident) {
			d, at := x.byName[name.Name], int(name.Pos()-file.FileStart)
			if name.Name != "_" && name.Name != "init" && (!whole || d == nil || d.end <= at) {
				t.Errorf("%s at %d: got %+v", name.Name, at, d)
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.File, *ast.GenDecl:
				return true
			case *ast.FuncDecl:
				if node.Recv == nil {
					check(node.Name)
				}
			case *ast.TypeSpec:
				check(node.Name)
			case *ast.ValueSpec:
				for _, name := range node.Names {
					check(name)
				}
			}
			return false
		})
	})
}
