package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

// memoryCap is in KB. Each thread's stack counts against it, so the tests that use it also bound the threads.
const memoryCap = "-d 1000000"

func generated(t *testing.T, source string) place {
	t.Parallel()
	p := empty(t).with("GOMAXPROCS=2")
	p.write("go.mod", "module example.com/big\n\ngo 1.24\n")
	p.write("big.go", "package big\n\nimport \"net/http\"\n\n"+source)
	return p
}

// No input is known to cause a panic, so this builds the command with one more rule, which does.
func TestPanicCostsOnePackage(t *testing.T) {
	t.Parallel()
	scratch := empty(t)
	scratch.write("faulty.go", `package main

import (
	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/rule"
)

func init() {
	analyzers.Rules = append(analyzers.Rules, &rule.Rule{Name: "faulty", Check: func(pass *rule.Pass) {
		if pass.Package.Name == "low" {
			panic("a broken rule")
		}
	}})
}
`)
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{
		filepath.Join(checkout, "cmd", "resilvet", "faulty.go"): scratch.path("faulty.go"),
	}})
	scratch.check(err)
	scratch.write("overlay.json", string(overlay))
	faulty, err := build(checkout, "./cmd/resilvet", "faulty", "-overlay", scratch.path("overlay.json"))
	scratch.check(err)

	p := empty(t).unpack(goMod + "-- low/low.go --\n" + flawed("low") + "-- top/top.go --\n" + flawed("top") +
		"-- top/use.go --\npackage top\n\nimport _ \"example.com/app/low\"\n")
	// The second run has the first one's cache.
	for _, failOn := range []string{"warning", "none"} {
		p.run(faulty, "-fail-on", failOn).exits(2).prints("top/top.go:5:").omits("low/low.go", "goroutine ").
			says("could not analyse example.com/app/low:", "internal error, please report it: a broken rule", "1 package could not be analysed")
	}
	p.run(faulty, "-format=json").exits(2).prints(`"package": "example.com/app/low"`, "a broken rule")
}

func TestFunctionOf50000LinesEndsAsUnknown(t *testing.T) {
	p := generated(t, `func Serve(sizes []int) error {
	long(sizes)
	return http.ListenAndServe(":8080", nil)
}

func long(sizes []int) {
`+strings.Repeat("\tif sizes[0] > sizes[1] {\n\t\tsizes[1] += sizes[2]\n\t\tsizes[2] *= sizes[3]\n\t\tsizes[3]--\n\t}\n", 10000)+`	http.Get("https://stock.example/items")
}
`)
	p.limited(memoryCap, "map").exits(0).prints("big.long", "work budget")
	p.limited(memoryCap).exits(1).prints("(notimeout/server)")
}

func TestSwitchOf10000CasesEndsAsUnknown(t *testing.T) {
	var cases strings.Builder
	for i := range 10000 {
		fmt.Fprintf(&cases, "\tcase %d:\n\t\t_, err := http.Get(url)\n\t\tprintln(err)\n", i)
	}
	p := generated(t, "func Serve() error { wide(1, \"\"); return http.ListenAndServe(\"\", nil) }\n\nfunc wide(n int, url string) {\n\tswitch n {\n"+cases.String()+"\t}\n}\n")
	p.limited(memoryCap, "map").exits(0).prints("big.wide", "work budget")
	p.limited(memoryCap).exits(1).prints("(notimeout/server)")
}

func TestChainOf10000CallsIsAnalysedToItsEnd(t *testing.T) {
	const depth = 10000
	var source strings.Builder
	fmt.Fprintf(&source, "func level%d(url string) { http.Get(url) }\n", depth)
	for i := range depth {
		fmt.Fprintf(&source, "func level%d(url string) { level%d(url) }\n", i, i+1)
	}
	p := generated(t, source.String())
	p.limited(memoryCap).exits(1).prints("big.go:5:", "(notimeout/http)")
	p.limited(memoryCap, "map").exits(0).prints("big.go:5", "work budget")
}

// A limit on the size of files stops a write in the middle, which no signal can be timed to do.
func TestWriteThatIsCutShortLeavesEveryFileWhole(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop").with("RESILVET_CACHE=off").beforeGo("ulimit -S -f unlimited")
	for i := range 10 {
		p.write(fmt.Sprint("legacy/taxes", i, ".go"), strings.Replace(newCall, "Taxes", fmt.Sprint("Taxes", i), 1))
	}
	p.write("legacy/legacy.go", p.read("legacy/legacy.go")+strings.Repeat("\n// Padding.\n", 100))
	p.write("known", "old")
	before := p.snapshot()
	for _, flag := range []string{"-fix", "-write-baseline=known"} {
		o := p.limited("-f 1", flag).exits(2).says("file too large")
		o.require(maps.Equal(before, p.snapshot()), "no file changed, and none left behind")
	}
}

func TestInterruptLeavesEveryFileWhole(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("fixable")
	// The signal comes while resilvet loads the code that it has just fixed.
	interrupted := p.beforeGo(`if [ "$1" = list ] && grep -q Timeout client/client.go; then kill -INT $PPID; exec sleep 60; fi`)
	interrupted.resilvet("-fix").exits(2).says("interrupted")
	p.run("go", "build", "./...").exits(0)

	p.write("known", "old")
	before := p.snapshot()
	o := interrupted.resilvet("-write-baseline=known").exits(2).says("interrupted")
	o.require(maps.Equal(before, p.snapshot()), "no file changed")
	p.resilvet("-fix").exits(0)
	p.isCured()
}

func TestOutputIsTheSameForAnyGOMAXPROCS(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("chain").with("RESILVET_CACHE=off")
	for _, args := range [][]string{{"-strict", "-format=sarif"}, {"map", "-format=json"}} {
		first := p.with("GOMAXPROCS=1").resilvet(args...).prints("front.go")
		for _, procs := range []string{"2", "16"} {
			o := p.with("GOMAXPROCS=" + procs).resilvet(args...)
			o.require(o.stdout == first.stdout && o.stderr == first.stderr, "the output of GOMAXPROCS=1:\n"+first.stdout)
		}
	}
}

func TestAnalysedCodeIsNeverRunOrCompiled(t *testing.T) {
	t.Parallel()
	traces := empty(t)
	trap := empty(t).script("trap", `echo "$@" >>"$TRACES/trap"; exit 1`)
	p := empty(t).lay("shop").with("TRACES="+traces.dir, "CC="+trap, "PKG_CONFIG="+trap, "GOFLAGS=-toolexec="+trap)
	const body = "(\"os\"; \"testing\")\n\nvar _ = os.WriteFile(os.Getenv(\"TRACES\")+\"/init\", nil, 0o666)\n\nfunc TestMain(*testing.M) {}\n"
	p.write("tool/main.go", "package main\n\n//go:generate "+trap+"\n\nimport "+body+"\nfunc main() {}\n")
	p.write("legacy/legacy_test.go", "package legacy\n\nimport "+body)
	p.write("native/native.go", "package native\n\n// #cgo pkg-config: zlib\n// int answer;\nimport \"C\"\n\nvar Answer = C.answer\n")
	p.resilvet("-tests").exits(1).says("in 5 packages")
	p.resilvet("map").exits(0)
	p.resilvet("-fix").exits(0).says("fixed 1 place")
	if ran := traces.snapshot(); len(ran) > 0 {
		t.Errorf("something was run: %q", ran)
	}
}

func TestCleanOnItself(t *testing.T) {
	t.Parallel()
	p := place{T: t, dir: checkout}
	p.resilvet().exits(0)
	p.in("resilience").resilvet().exits(0)
}
