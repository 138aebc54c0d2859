package e2e

import (
	"maps"
	"os"
	"testing"
)

func fixable(t *testing.T) place {
	t.Parallel()
	p := empty(t).lay("fixable")
	p.resilvet().exits(1).prints("notimeout/http", "notimeout/server", "notimeout/unit", "nojitter/fixed", "unboundedretry/sleep", "cascade/dropped")
	return p
}

func (p place) isCured() {
	p.Helper()
	p.run("go", "build", "./...").exits(0)
	p.run("gofmt", "-l", ".").omits(".go")
	p.resilvet().exits(0)
}

func TestFixCuresAndThenChangesNothing(t *testing.T) {
	p := fixable(t)
	// A second name for the file would show any write made in place.
	original := p.read("unit/unit.go")
	p.check(os.Link(p.path("unit/unit.go"), p.path("witness")))
	p.resilvet("-fix").exits(0).says("in 5 files")
	p.isCured()
	if p.read("witness") != original {
		t.Error("a file was written in place, where an interrupt could cut it short")
	}
	before := p.snapshot()
	p.resilvet("-fix").exits(0).says("fixed 0 places")
	if !maps.Equal(before, p.snapshot()) {
		t.Error("a second -fix changed files")
	}
}

func TestDiffIsAPatchAndChangesNothing(t *testing.T) {
	p := fixable(t)
	before := p.snapshot()
	p.stdin = p.resilvet("-diff").exits(1).stdout
	if !maps.Equal(before, p.snapshot()) {
		t.Error("-diff changed files")
	}
	p.git("apply")
	p.isCured()
}

func TestFixUnderGoFix(t *testing.T) {
	p := fixable(t)
	p.run("go", "fix", "-fixtool="+resilvet, "./...").exits(0)
	p.isCured()
}

func TestFixUnderGolangci(t *testing.T) {
	p := fixable(t).withPlugin()
	p.golangci("--fix").exits(0)
	p.isCured()
}

func TestFixLeavesKnownFindingsAlone(t *testing.T) {
	p := shop(t)
	p.write("api/restock.go", newWarning)
	p.gate("-fix").exits(0).says("fixed 1 place in 1 file")
	if changed := p.git("diff", "--name-only"); changed != "" {
		t.Errorf("changed %s", changed)
	}
}

func TestFixNeverInventsAnIdempotencyKey(t *testing.T) {
	t.Parallel()
	empty(t).lay("chain").resilvet("-fix").exits(1).prints("(retrynonidempotent/nokey)")
}
