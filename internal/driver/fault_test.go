package driver

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func TestBrokenPackageCostsOnlyItself(t *testing.T) {
	const importer = "package user\n\nimport (\"net/http\"; \"example.com/app/broken\")\n\n" +
		"func Fetch(url string) (*http.Response, error) { return http.Get(url) }\n\nfunc Use() { println(broken.Value) }\n"
	for name, c := range map[string]struct{ files, want string }{
		"syntax error":           {"package broken\n\nvar Value = 1\n\nfunc f( {\n", "broken.go:5:9: "},
		"type error":             {"package broken\n\nvar Value = undeclared\n", "broken.go:3:13: undefined: undeclared"},
		"many errors":            {"package broken\n\nvar Value, _, _, _, _, _, _ = a, b, c, d, e, f, g\n", "undefined: e\nand 2 more"},
		"missing import":         {"package broken\n\nimport \"example.com/app/gone\"\n\nvar Value = gone.Value\n", "example.com/app/gone"},
		"two packages":           {"package broken\n\nvar Value = 1\n-- broken/other.go --\npackage other\n", "found packages"},
		"import cycle":           {"package broken\n\nimport _ \"example.com/app/broken\"\n\nvar Value = 1\n", "import cycle"},
		"error in a cgo package": {"package broken\n\nimport \"C\"\n\nvar Value = 1\n\nfunc f() { C.run() }\n\nfunc g() { unused := 1 }\n", "declared and not used"},
		"error beside cgo":       {"package broken\n\nimport \"C\"\n\nvar Value = 1\n\nfunc f() { C.run(); undeclared() }\n", "undefined: undeclared"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := tree(t, goMod+"-- fine/fine.go --\n"+flawed("fine")+"-- user/user.go --\n"+importer+"-- broken/broken.go --\n"+c.files)
			// The second run shows that no failure is cached away.
			req := Request{Dir: root, Env: []string{"RESILVET_CACHE=" + t.TempDir()}}
			for range 2 {
				result := mustRun(t, req)
				if f := result.Failures; len(f) != 1 || f[0].Package != "example.com/app/broken" || !strings.Contains(f[0].Message, c.want) {
					t.Errorf("failures: got %v, want one with %q", f, c.want)
				}
				equal(t, "occurrences", places(t, root, result), "fine/fine.go:5", "user/user.go:5")
			}
		})
	}
}

func TestBrokenDependencyIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ library, want string }{
		"in a declaration": {clientLibrary + "\n// A comment.\n\nvar Limit undeclared\n", "lib.go:9:11: undefined: undeclared"},
		"in a wanted body": {strings.Replace(clientLibrary, "&http.Client{}", "undeclared", 1), "lib.go:5:34: undefined: undeclared"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			req := Request{Env: []string{"RESILVET_CACHE=" + t.TempDir()}}
			req.Dir = tree(t, vendored+"-- vendor/example.com/lib/lib.go --\n"+c.library+"-- app.go --\n"+clientUser)
			for range 2 {
				if f := mustRun(t, req).Failures; len(f) != 1 || f[0].Package != "example.com/lib" || !strings.Contains(f[0].Message, c.want) {
					t.Errorf("failures: got %v, want one with %q", f, c.want)
				}
			}
		})
	}
}

func TestCancelledRunHasNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	req := Request{Dir: tree(t, goMod+"-- a/a.go --\n"+flawed("a")+"-- b/b.go --\n"+flawed("b")), Progress: func(int, int) { cancel() }}
	if result, err := Run(ctx, complete(req)); result != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", result, err)
	}
}
