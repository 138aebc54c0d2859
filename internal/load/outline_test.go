package load

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"testing"
)

func TestOutline(t *testing.T) {
	for source, want := range map[string]string{
		"func f() { if x { y() } }":            "func f() {}",
		"func f() { s(\"}\", '}', `}`) } // }": "func f() {}  ",
		"func f() { /* } */ a / b }":           "func f() {}",
		"func f() interface{ M() } { g() }":    "func f() interface{ M() } {}",
		"var v = struct /**/ { a T }{1}":       "var v = struct   { a T }{}",
		"var v = mystruct{1}":                  "var v = mystruct{}",
		"var v = [...]T{{1}, {2}}":             "var v = [...]T{{}, {}}",
		"var v = a /*\n*/ var w = \"//\"":      "var v = a \n var w = \"//\"",
		"//go:build go1.22\n//go:embed x":      "//go:build go1.22\n ",
		"func f() { \"unclosed":                "func f() {",
	} {
		var o outline
		if o.scan([]byte(source)); string(o.text) != want {
			t.Errorf("outline of %q: got %q, want %q", source, o.text, want)
		}
	}
}

// FuzzOutline checks that the outline of a Go file declares the same names, at places that map back.
func FuzzOutline(f *testing.F) {
	seed, err := os.ReadFile("testdata/awkward/awkward.go")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Add([]byte("package p; var a, b = [...]int{1}, T{`{`}; func (T) m() { _ = '\\'' }"))
	f.Fuzz(func(t *testing.T, source []byte) {
		var o outline
		o.scan(source)
		want, err := declared(source, func(offset int) int { return offset })
		if err != nil {
			return
		}
		if got, err := declared(o.text, o.sourceOffset); err != nil || !slices.Equal(got, want) {
			t.Errorf("outline %q: got %v, %v; want %v", o.text, got, err, want)
		}
	})
}

// declared returns the source offset of each function and spec in text.
func declared(text []byte, sourceOffset func(int) int) (offsets []int, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.FuncDecl, ast.Spec:
			if err == nil {
				offsets = append(offsets, sourceOffset(int(node.Pos()-file.FileStart)))
			}
			return false
		}
		return true
	})
	return offsets, err
}
