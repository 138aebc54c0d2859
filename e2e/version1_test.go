package e2e

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The files in testdata/version1 were written by the first release, and must never be written again.
func TestFilesOfVersion1StillOpen(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("chain")
	saved := func(name string) string { return filepath.Join(checkout, "e2e", "testdata", "version1", name) }
	p.resilvet("-baseline", saved("baseline")).exits(0).says("0 new findings", "0 fixed")
	p.resilvet("-config", saved("settings.yml")).exits(1).prints("(nojitter/fixed)").omits("(cascade/", "(retrynonidempotent/")

	original := p.shipped("e2e/testdata/version1/map.json")
	reread := p.resilvet("map", "-format=json", "-merge", saved("map.json")).exits(0)
	reread.require(holdsInOrder(reread.stdout, original), "every line of the saved map")
	p.resilvet("map", "-runtime", saved("findings.json")).exits(0).prints("is tried up to 3 times")

	type report struct {
		Version  int
		Findings []struct{ Rule, Kind, Severity, File, Fingerprint string }
	}
	then := decode[report](outcome{T: t, stdout: p.shipped("e2e/testdata/version1/findings.json")})
	if now := decode[report](p.resilvet("-format=json").exits(1)); len(then.Findings) == 0 || !reflect.DeepEqual(then, now) {
		t.Errorf("hosts track findings by these:\nthen %v\nnow  %v", then, now)
	}
}

// holdsInOrder reports whether indented JSON has every line of an earlier text, to which it may add fields.
func holdsInOrder(now, earlier string) bool {
	lines := func(text string) []string { return strings.Split(strings.ReplaceAll(text, ",\n", "\n"), "\n") }
	rest := lines(now)
	for _, line := range lines(earlier) {
		i := slices.Index(rest, line)
		if i < 0 {
			return false
		}
		rest = rest[i+1:]
	}
	return true
}
