package e2e

import (
	"os"
	"strings"
	"testing"
)

// The kinds of module, file and pattern that only loading cares about are in internal/driver/input_test.go.

const oldFinding = "legacy/legacy.go:5:"

func TestWorkspaceIsCheckedWholeFromItsTop(t *testing.T) {
	t.Parallel()
	p := empty(t)
	p.in("shop").lay("shop")
	p.in("chain").lay("chain")
	p.write("go.work", "go 1.24\n\nuse ./shop\nuse ./chain\n")
	p.resilvet().exits(1).prints("shop/"+oldFinding, "chain/front/front.go")
	p.resilvet("map").exits(0).prints("shop/legacy/legacy.go", "chain/back/back.go")
}

func TestAbsolutePathsThroughASymlink(t *testing.T) {
	t.Parallel()
	p := empty(t)
	p.in("real").lay("shop")
	if err := os.Symlink("real", p.path("link")); err != nil {
		t.Skip(err)
	}
	p = p.in("link")
	for _, pattern := range []string{"...", "legacy", "legacy/legacy.go"} {
		p.in("api").resilvet(p.path(pattern)).exits(1).prints("../" + oldFinding)
	}
}

func TestFilesSavedOnWindowsUnderAnyName(t *testing.T) {
	t.Parallel()
	p := empty(t).in("мой код").lay("shop")
	p.check(os.Rename(p.path("legacy/legacy.go"), p.path("legacy/取 得.go")))
	p.write("api/restock.go", newWarning)
	p.write(".resilvet.yml", "rules:\n  nojitter: off\n")
	p.resilvet("-write-baseline", "известное 1").exits(0).says("1 finding")
	p.write("map.json", p.resilvet("map", "-format=json").exits(0).stdout)
	for _, name := range []string{"legacy/取 得.go", ".resilvet.yml", "известное 1", "map.json"} {
		p.write(name, "\uFEFF"+strings.ReplaceAll(p.read(name), "\n", "\r\n"))
	}
	p.resilvet("-baseline", "известное 1").exits(0).says("0 new findings (1 unchanged, 0 fixed)")
	p.in("legacy").resilvet("取 得.go").exits(1).prints("取 得.go:5:")
	p.resilvet("map", "-merge", "map.json").exits(0).prints("legacy/取 得.go:8")
	p.resilvet("-fix").exits(0).says("fixed 1 place")
}

func TestWhatStopsARunIsOneMessageWithTheCure(t *testing.T) {
	const module = "module example.com/app\n\n"
	for name, c := range map[string]struct{ goMod, pattern, cure string }{
		"no go.mod":         {"", "./...", "go mod init"},
		"no package":        {module, "./typo", "check the pattern"},
		"no download":       {module + "go 1.24\n\nrequire example.com/lib v1.0.0\n", "./...", "go mod download"},
		"too new a version": {module + "go 1.999\n", "./...", "needs a newer Go"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := empty(t).with("GOPROXY=off", "GOFLAGS=", "GOTOOLCHAIN=local")
			p.write("app.go", "package app\n\nimport _ \"example.com/lib\"\n")
			if c.goMod != "" {
				p.write("go.mod", c.goMod)
			}
			for _, command := range [][]string{{}, {"map"}, {"-fail-on=none", "-format=json"}} {
				o := p.resilvet(append(command, c.pattern)...).exits(2).says(c.cure)
				o.require(o.stdout == "" && strings.Count(o.stderr, "resilvet: ") == 1, "one message and no report")
			}
		})
	}
}
