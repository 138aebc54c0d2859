package retries

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/resilvet/resilvet/internal/modelcheck"
)

const standInModule = `module standin

go 1.27.0

require (
	github.com/afex/hystrix-go v0.0.0
	github.com/grafana/dskit v0.0.0
)
`

// analyseStandIn is analyse for a library that these tests do not depend on. The analyzer never reads
// the source of a modelled package, so vendored declarations can stand in for it. The module is
// made here so that nothing tries to download them.
func analyseStandIn(t *testing.T, name string) *modelcheck.Analysis {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/standin")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(standInModule), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOFLAGS", "-mod=vendor")
	a := modelcheck.Analyse(t, filepath.Join(dir, name))
	a.Want(t)
	return a
}
