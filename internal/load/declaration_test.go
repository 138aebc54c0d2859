package load

import (
	"bytes"
	"flag"
	"go/types"
	"testing"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/lower"
	"github.com/resilvet/resilvet/internal/packed"
)

var corpus = flag.String("module", "", "compare lazy and eager summaries on the packages that this directory's module uses")

func TestLazySummariesEqualEagerOnes(t *testing.T) {
	config, patterns := Config{Dir: "testdata/awkward"}, []string{"./...", "net/http/httputil", "database/sql"}
	if *corpus != "" {
		config, patterns = Config{Dir: *corpus}, nil
	}
	graph, err := List(t.Context(), config, patterns)
	if err != nil {
		t.Fatal(err)
	}
	loader := NewLoader(t.Context(), graph, func(*Package) func(lower.Source) { return nil })
	compared := 0
	for _, p := range graph.Packages {
		if p.Path == "unsafe" {
			continue
		}
		p.Own = false
		var eager *ir.Package
		var names []string
		loader.checkSource(p, func(*types.Package, Status) {}, func(src lower.Source) {
			eager, names = lower.Package(src), symbols(src.Types)
		})
		if status := loader.Load(p); eager == nil || status.Err != nil || loader.units[p].index == nil {
			t.Errorf("%s was not checked from its outline: %v", p.Path, status.Err)
			continue
		}
		for _, name := range names {
			function, status := loader.Func(p, name)
			if status.Err != nil || !bytes.Equal(packed.Encode(function), packed.Encode(eager.Funcs[name])) {
				t.Errorf("func %s.%s (error: %v)\nlazy:  %+v\neager: %+v", p.Path, name, status.Err, function, eager.Funcs[name])
			}
			typ, status := loader.Type(p, name)
			if status.Err != nil || !bytes.Equal(packed.Encode(typ), packed.Encode(eager.Types[name])) {
				t.Errorf("type %s.%s (error: %v)\nlazy:  %+v\neager: %+v", p.Path, name, status.Err, typ, eager.Types[name])
			}
			if function != nil {
				compared++
			}
		}
	}
	if t.Logf("compared %d functions", compared); compared == 0 {
		t.Error("no function had a summary")
	}
}

// symbols lists pkg's objects and methods by their ir.Symbol names.
func symbols(pkg *types.Package) (names []string) {
	for _, name := range pkg.Scope().Names() {
		names = append(names, name)
		if named, ok := pkg.Scope().Lookup(name).Type().(*types.Named); ok {
			for method := range named.Methods() {
				names = append(names, name+"."+method.Name())
			}
		}
	}
	return names
}
