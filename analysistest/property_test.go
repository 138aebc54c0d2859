package analysistest

import (
	"flag"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var (
	seed     = flag.Uint64("seed", 1, "chooses the rewrites")
	variants = flag.Int("variants", 3, "how many times each case is rewritten")
)

// mostRewrites is how many rewrites one variant may pile up.
const mostRewrites = 3

// variant is a case after some rewrites.
type variant struct {
	original *packages.Package
	dir      string
	steps    []string
	// text is the case's own file, and library the one that a part was moved to, if any.
	text, library string
}

// The verdict on a case is the kinds of its rule that are reported, wherever they are shown.
func TestVerdictsSurviveRewrites(t *testing.T) {
	files := map[string]string{}
	used := map[string]int{}
	var all []variant
	for _, original := range rewritable(t) {
		files[dirOf(original)+"/app.go"] = read(t, original.GoFiles[0])
		for n := range *variants {
			v := vary(t, original, n)
			files[v.dir+"/app.go"] = v.text
			if v.library != "" {
				files[v.dir+"/library/library.go"] = v.library
			}
			for _, step := range v.steps {
				used[step]++
			}
			all = append(all, v)
		}
	}
	for _, r := range rewrites {
		if used[r.name] == 0 {
			t.Errorf("no variant comes from %s", r.name)
		}
	}
	t.Logf("%d variants from these rewrites: %v", len(all), used)

	diagnostics := diagnose(t, load(t, scratchModule(t, files), defaultCases()...), underTest(nil))
	verdict := func(packagePath string) []string {
		kinds := map[string]bool{}
		for _, d := range slices.Concat(diagnostics[packagePath], diagnostics[packagePath+"/library"]) {
			kinds[d.Category] = true
		}
		return slices.Sorted(maps.Keys(kinds))
	}
	for _, v := range all {
		before, after := verdict(v.original.PkgPath), verdict(path.Join(module, v.dir))
		if !slices.Equal(before, after) {
			t.Errorf("with -seed %d, %s changes from %v to %v after %v:\n%s\n%s", *seed, v.dir, before, after, v.steps, v.text, v.library)
		}
	}
}

// rewritable returns the default cases that are one file. Those with a directive
// are left out, since a directive belongs to its place.
func rewritable(t *testing.T) []*packages.Package {
	loaded := load(t, "testdata", defaultCases()...)
	return slices.DeleteFunc(slices.Clone(loaded), func(p *packages.Package) bool {
		hasParts := slices.ContainsFunc(loaded, func(q *packages.Package) bool { return strings.HasPrefix(q.PkgPath, p.PkgPath+"/") })
		isPart := strings.Count(p.PkgPath, "/") > 2
		return hasParts || isPart || len(p.GoFiles) != 1 || strings.Contains(read(t, p.GoFiles[0]), "//resilvet:")
	})
}

func dirOf(p *packages.Package) string { return strings.TrimPrefix(p.PkgPath, module+"/") }

// vary makes the nth variant of a case. Its choices do not depend on which other cases exist.
func vary(t *testing.T, original *packages.Package, n int) variant {
	v := variant{
		original: original, text: read(t, original.GoFiles[0]),
		dir: fmt.Sprintf("%s_%d", dirOf(original), n),
	}
	random := rand.New(rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(v.dir)))))
	wanted := 1 + random.IntN(mostRewrites)
	for _, i := range random.Perm(len(rewrites)) {
		d, err := v.draft(random)
		if err != nil {
			t.Fatalf("%s is ill-typed after %v: %v\n%s", v.dir, v.steps, err, v.text)
		}
		if rewrites[i].apply(d) {
			v.text, v.library, v.steps = formatted(t, d.edited()), formatted(t, d.library), append(v.steps, rewrites[i].name)
		}
		if len(v.steps) == wanted || v.library != "" {
			break
		}
	}
	return v
}

func formatted(t *testing.T, text string) string {
	t.Helper()
	result, err := format.Source([]byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return string(result)
}

func (v variant) draft(random *rand.Rand) (*draft, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "app.go", v.text, 0)
	if err != nil {
		return nil, err
	}
	d := &draft{text: v.text, file: file, random: random, info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Implicits: map[ast.Node]types.Object{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	d.pkg, err = (&types.Config{Importer: v}).Check(path.Join(module, v.dir), fset, []*ast.File{file}, d.info)
	return d, err
}

// Import serves the original's imports, to which only the last rewrite adds.
func (v variant) Import(path string) (*types.Package, error) {
	if imported := v.original.Imports[path]; imported != nil {
		return imported.Types, nil
	}
	return nil, fmt.Errorf("the case does not import %s", path)
}
