package analysistest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"
)

// scratchModule writes files into a new module that has the libraries and stubs of testdata.
func scratchModule(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "stub"), os.DirFS(filepath.Join("testdata", "stub"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		write(t, filepath.Join(dir, name), read(t, filepath.Join("testdata", name)))
	}
	for name, text := range files {
		write(t, filepath.Join(dir, name), text)
	}
	resilience, err := filepath.Abs(filepath.Join("..", "resilience"))
	if err != nil {
		t.Fatal(err)
	}
	edit := exec.Command("go", "-C", dir, "mod", "edit", "-replace", "github.com/resilvet/resilvet/resilience="+resilience)
	if out, err := edit.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// load returns well-typed packages, or ends the test.
func load(t *testing.T, dir string, patterns ...string) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: dir, Env: append(os.Environ(), "GOPROXY=off", "GOWORK=off"),
	}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	if len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %v", patterns)
	}
	return loaded
}

// diagnose returns the diagnostics of each package, by its path.
func diagnose(t *testing.T, loaded []*packages.Package, with ...*analysis.Analyzer) map[string][]analysis.Diagnostic {
	t.Helper()
	graph, err := checker.Analyze(with, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	diagnostics := map[string][]analysis.Diagnostic{}
	for action := range graph.All() {
		if action.Err != nil {
			t.Fatalf("%s: %v", action, action.Err)
		}
		if action.IsRoot {
			diagnostics[action.Package.PkgPath] = append(diagnostics[action.Package.PkgPath], action.Diagnostics...)
		}
	}
	return diagnostics
}
