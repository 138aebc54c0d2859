package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestBaselineStopsOnlyWhatIsNew(t *testing.T) {
	p := shop(t)
	p.resilvet("-write-baseline", "known").exits(0).says("wrote known: 1 finding")
	p.resilvet("-baseline", "known").exits(0).says("0 new findings (1 unchanged, 0 fixed)")
	p.write("legacy/taxes.go", newCall)
	p.deleteTimeout()
	p.resilvet("-baseline", "known").exits(1).prints("legacy/taxes.go:4", "api/api.go:6").omits("legacy.go:8")
}

func TestBaselineHasNoFilesOrLines(t *testing.T) {
	p := shop(t)
	p.resilvet("-write-baseline", "before").exits(0)
	p.replace("legacy/legacy.go", "import", "\n\n\nimport")
	p.git("mv", "legacy/legacy.go", "legacy/prices.go")
	p.resilvet("-write-baseline", "after").exits(0)
	if before, after := p.read("before"), p.read("after"); before != after || strings.Contains(before, ".go") {
		t.Errorf("wrote:\n%s\nand then:\n%s", before, after)
	}
}

func TestBaselineNamesEntriesThatNoLongerMatch(t *testing.T) {
	p := shop(t)
	p.resilvet("-write-baseline", "known").exits(0)
	p.resilvet("-baseline", "known", "./api").exits(0).omits("no longer match")
	p.resilvet("-baseline", "known", "-checks", "nojitter").exits(0).omits("no longer match")
	p.git("rm", "--quiet", "-r", "legacy")
	p.resilvet("-baseline", "known").exits(0).says("no longer match", "notimeout/http", "prices.example", "1 fixed")
}

func TestBaselinesOfTwoBranchesMerge(t *testing.T) {
	p := shop(t)
	record := func() {
		p.resilvet("-write-baseline", "known").exits(0)
		p.commit()
	}
	record()
	p.git("branch", "other")
	p.write("api/restock.go", newWarning)
	record()
	p.git("checkout", "--quiet", "other")
	p.write("legacy/taxes.go", newCall)
	record()
	p.git("merge", "--quiet", "--no-edit", "change")
	p.resilvet("-baseline", "known").exits(0).says("0 new findings (2 unchanged, 0 fixed)")
}

func TestBaselineIsReplacedWholeOrNotAtAll(t *testing.T) {
	p := shop(t)
	p.write("known", "old")
	// A second name for the file would show any write made in place.
	p.check(os.Link(p.path("known"), p.path("witness")))
	p.write("api/broken.go", "package api\n\nfunc {")
	p.resilvet("-write-baseline", "known").exits(2).says("known was not written")
	if p.read("known") != "old" {
		t.Error("a run that missed a package replaced the baseline")
	}
	p.check(os.Remove(p.path("api/broken.go")))
	p.resilvet("-write-baseline", "known").exits(0)
	if p.read("known") == "old" || p.read("witness") != "old" {
		t.Errorf("the baseline holds %q, and its earlier self %q", p.read("known"), p.read("witness"))
	}
}
