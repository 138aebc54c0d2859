package directive

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

func parseSource(source string) (own, foreign []Directive, err error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "dir/a.go", source, parser.ParseComments)
	if err != nil {
		return nil, nil, err
	}
	return Parse(fset.Position, []*ast.File{file}), ParseForeign(fset.Position, file), nil
}

func TestCoverage(t *testing.T) {
	for name, test := range map[string]struct {
		source      string
		first, last int
	}{
		"above a function":       {"// F works.\n//\n//@\nfunc F() {\n\tf()\n}", 5, 7},
		"inside a doc comment":   {"//@\n// F works.\nfunc F() {\n}", 4, 5},
		"on a function":          {"func F() { //@\n\tf()\n}", 2, 4},
		"above a statement":      {"func F() {\n\t//@\n\tfor {\n\t\tf()\n\t}\n\tf()\n}", 4, 6},
		"on a line":              {"func F() {\n\tf() //@\n\tf()\n}", 3, 3},
		"at a statement's end":   {"func F() {\n\tf(\n\t\t1,\n\t) //@\n\tf()\n}", 3, 5},
		"above a field":          {"var v = T{\n\t//@\n\tA: 1,\n\tB: 2,\n}", 4, 4},
		"after a closing brace":  {"func F() {\n\tfor {\n\t} //@\n\tf()\n}", 4, 4},
		"with Windows line ends": {"func F() {\r\n\t//@\r\n\tf()\r\n}", 4, 4},
	} {
		t.Run(name, func(t *testing.T) {
			own, _, err := parseSource("package p\n" + strings.Replace(test.source, "@", "resilvet:ignore nojitter one client", 1))
			if err != nil || len(own) != 1 {
				t.Fatalf("got %v, %v", own, err)
			}
			d := own[0]
			if !d.Covers("a.go", test.first) || d.First != test.first || d.Last != test.last || d.Reason != "one client" {
				t.Errorf("got %+v, want lines %d to %d", d, test.first, test.last)
			}
		})
	}
}

func TestSyntax(t *testing.T) {
	for comment, want := range map[string]string{
		"//resilvet:ignore a,b/c why":        "ignore [a b/c] why|",
		"//resilvet:ignore a, b -- why not":  "ignore [a b] why not|",
		"//resilvet:idempotent only reads":   "idempotent [] only reads|",
		"//resilvet:failopen\tagreed":        "failopen [] agreed|",
		"//resilvet:ignore a":                "ignore [a] |it needs a reason",
		"//resilvet:idempotent //":           "idempotent [] |it needs a reason",
		"//resilvet:ignore":                  "ignore [] |name the rule to ignore, then give a reason",
		"//resilvet:skip a":                  `skip [] a|"skip" is not one of ignore, idempotent and failopen`,
		"// resilvet:ignore a why":           "ignore [] |write //resilvet:ignore with no space in it",
		"//resilvet:ignore a why\n":          "ignore [a] why|put it on, or directly above, a statement or a declaration",
		"// resilvet: a tool that finds ...": "",
		"// See //resilvet:ignore.":          "",
	} {
		own, _, err := parseSource("package p\n" + comment + "\nvar v int")
		got := ""
		for _, d := range own {
			got += fmt.Sprintf("%s %v %s|%s", d.Verb, d.Rules, d.Reason, d.Problem)
		}
		if err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", comment, got, err, want)
		}
	}
}

func TestForeign(t *testing.T) {
	for comment, want := range map[string]bool{
		"//nolint":                          true,
		"//nolint // why":                   true,
		"//nolint:all":                      true,
		"//nolint:gosec, resilvet // why":   true,
		"//nolint:gosec // not resilvet":    false,
		"//nolint:notimeout":                false,
		"//nolinting":                       false,
		"//lint:ignore notimeout why":       true,
		"//lint:ignore SA1019,resilvet why": true,
		"//lint:ignore notimeout/http why":  true,
		"//lint:ignore no* why":             true,
		"//lint:ignore notimeout/dial why":  false,
		"//lint:ignore notimeout":           false,
		"//lint:file-ignore notimeout x\n":  true,
	} {
		own, foreign, err := parseSource("package p\n" + comment + "\nvar v int")
		line := 3 + strings.Count(comment, "\n")
		got := slices.ContainsFunc(foreign, func(d Directive) bool { return d.Covers("a.go", line) && d.Silences("notimeout", "http") })
		if err != nil || got != want || len(own) != 0 {
			t.Errorf("%q: silences = %t, own = %v, %v", comment, got, own, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("//resilvet:ignore a,b why\nfunc F() {\n\tf() //nolint:resilvet\n}")
	f.Add("var v = 1 //resilvet:idempotent\n//lint:ignore a, b c\nvar w int")
	f.Fuzz(func(t *testing.T, source string) {
		own, _, _ := parseSource("package p\n" + source)
		for _, d := range own {
			if d.Problem == "" && (d.Reason == "" || d.Verb == Ignore && len(d.Rules) == 0) {
				t.Errorf("incomplete directive accepted: %+v", d)
			}
		}
	})
}
