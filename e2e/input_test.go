package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	goMod     = "-- go.mod --\nmodule example.com/app\n\ngo 1.22\n"
	workspace = `-- go.work --
go 1.22

use (
	./one
	./two
)
-- one/go.mod --
module example.com/one

go 1.22
-- two/go.mod --
module example.com/two

go 1.22
`
	// clientLibrary and clientUser make a fault at line 5 of the user that only the library's source shows.
	clientLibrary = `package lib

import "net/http"

func New() *http.Client { return &http.Client{} }
`
	clientUser = `package app

import "example.com/lib"

func Ping(url string) error { _, err := lib.New().Get(url); return err }
`
	vendored = `-- go.mod --
module example.com/app

go 1.22

require example.com/lib v1.0.0
-- vendor/modules.txt --
# example.com/lib v1.0.0
## explicit; go 1.22
example.com/lib
`
	cgo = goMod + `-- db/plain.go --
package db

type Handle *_Ctype_struct_status

type Table [Slots]int
-- db/native.go --
package db

// typedef struct { int code; } status;
// static int open_db(void) { return 0; }
import "C"

type Code C.int

const Busy = C.int(5)

const Slots = uint(C.sizeof_status)

type Conn struct {
	handle *C.status
	Last   Code
}

var opened = C.open_db()

func Open() (*Conn, Code) { return &Conn{&C.status{}, 0}, Code(C.open_db()) }
-- app.go --
package app

import ("net/http"; "example.com/app/db")

func Fetch(url string) (*http.Response, error) { return http.Get(url) }

func Healthy() bool { conn, code := db.Open(); return code+conn.Last != db.Code(db.Busy) }
`
)

const oldFinding = "legacy/legacy.go:5:"

// flawed is a file of the named package whose line 5 calls with no timeout.
func flawed(name string) string {
	return "package " + name + "\n\nimport \"net/http\"\n\nfunc Fetch(url string) (*http.Response, error) { return http.Get(url) }\n"
}

func windows(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

// offline keeps the go command from the network and from the user's own flags.
func offline(t *testing.T) place {
	return empty(t).with("GOPROXY=off", "GOSUMDB=off", "GONOPROXY=none", "GOFLAGS=", "GOTOOLCHAIN=local")
}

// finds wants a check to analyse every package, and its findings to lie at just these lines.
func (p place) finds(args string, want ...string) {
	p.Helper()
	o := p.resilvet(append([]string{"-format=json"}, strings.Fields(args)...)...).exits(min(len(want), 1))
	type position struct {
		File string
		Line int
	}
	var got []string
	for _, f := range decode[struct{ Findings []position }](o).Findings {
		got = append(got, fmt.Sprint(f.File, ":", f.Line))
	}
	slices.Sort(got)
	o.require(slices.Equal(got, want), fmt.Sprintf("findings at %q, not %q", want, got))
}

func TestOrdinaryInput(t *testing.T) {
	// own differs from flawed in having a client of its own, so that its finding joins no other in the package.
	own := func(pkg, function string) string {
		return strings.NewReplacer("Fetch", function, "http.Get", "new(http.Client).Get").Replace(flawed(pkg))
	}
	var (
		app      = "-- app.go --\n" + flawed("app")
		modules  = workspace + "-- one/one.go --\n" + flawed("one") + "-- one/use.go --\npackage one\n\nimport _ \"example.com/two\"\n-- two/two.go --\n" + flawed("two")
		tested   = goMod + app + "-- app_test.go --\n" + own("app", "Inside") + "-- out_test.go --\n" + flawed("app_test")
		twoFiles = goMod + "-- api/a.go --\n" + flawed("api") + "\nvar _ = Other\n-- api/b.go --\n" + own("api", "Other")
		script   = "-- tool/gen.go --\n//go:build ignore\n\n" + flawed("gen")
		nested   = goMod + app + "-- sub/go.mod --\nmodule example.com/sub\n-- sub/sub.go --\n" + flawed("sub")
		tagged   = goMod + "-- doc.go --\npackage app\n-- app.go --\n//go:build extra\n\n" + flawed("app")
		systems  = goMod + "-- app_plan9.go --\n" + flawed("app") + "-- app_windows.go --\n" + flawed("app")
		generic  = goMod + "-- app.go --\n" + strings.NewReplacer("(url string)", "[U ~string](url U)", "(url)", "(string(url))").Replace(flawed("app"))
		// One file in five imports test packages, however many it imports.
		hooked = strings.ReplaceAll(vendored, "example.com/lib", "github.com/onsi/gomega") + "-- vendor/github.com/onsi/gomega/g.go --\npackage gomega\n" + app +
			"-- a.go --\npackage app\n-- b.go --\npackage app\n-- c.go --\npackage app\n-- hook.go --\npackage app\n\nimport (_ \"testing\"; _ \"github.com/onsi/gomega\")\n"
		padding = "-- d.go --\npackage app\n-- e.go --\npackage app\n-- f.go --\npackage app\n"
		embeds  = goMod + app + "-- ui.go --\npackage app\n\nimport \"embed\"\n\n//go:embed dist\nvar UI embed.FS\n"
		vendor  = func(saved func(string) string) string {
			return vendored + "-- vendor/example.com/lib/lib.go --\n" + saved(clientLibrary) + "-- app.go --\n" + saved(clientUser)
		}
	)
	for name, c := range map[string]struct{ archive, dir, env, args, want string }{
		"workspace":                  {archive: modules, args: "work", want: "one/one.go:5 two/two.go:5"},
		"the top of a workspace":     {archive: modules, args: "./...", want: "one/one.go:5 two/two.go:5"},
		"one module of a workspace":  {archive: modules, dir: "one", want: "one.go:5"},
		"around a nested module":     {archive: nested, want: "app.go:5"},
		"inside a nested module":     {archive: nested, dir: "sub", want: "sub.go:5"},
		"vendor":                     {archive: vendor(strings.Clone), want: "app.go:5"},
		"tag off":                    {archive: tagged},
		"tag on":                     {archive: tagged, args: "-tags extra,other", want: "app.go:7"},
		"tag in GOFLAGS":             {archive: tagged, env: "GOFLAGS=-tags=extra", want: "app.go:7"},
		"another GOOS":               {archive: systems, env: "GOOS=windows GOARCH=386", want: "app_windows.go:5"},
		"cgo":                        {archive: cgo, want: "app.go:5"},
		"generics":                   {archive: generic, want: "app.go:5"},
		"line directive":             {archive: goMod + "-- app.go --\n//line grammar.y:700\n" + flawed("app"), want: "app.go:6"},
		"missing embedded file":      {archive: embeds, want: "app.go:5"},
		"CRLF and a byte order mark": {archive: vendor(windows), want: "app.go:5"},
		"a subdirectory":             {archive: twoFiles + app, dir: "api", want: "a.go:5 b.go:5"},
		"from a subdirectory, up":    {archive: twoFiles + app, dir: "api", args: "..", want: "../app.go:5"},
		"one file of a package":      {archive: twoFiles, args: "api/a.go", want: "api/a.go:5"},
		"a file and its package":     {archive: twoFiles, args: "api/a.go ./...", want: "api/a.go:5 api/b.go:5"},
		"files in two places":        {archive: twoFiles + script, dir: "tool", args: "../api/b.go gen.go", want: "../api/b.go:5 gen.go:7"},
		"tests left out":             {archive: tested, want: "app.go:5"},
		"tests":                      {archive: tested, args: "-tests", want: "app.go:5 app_test.go:5 out_test.go:5"},
		"a test file":                {archive: tested, args: "-tests out_test.go", want: "out_test.go:5"},
		"hooks are not generated":    {archive: hooked + "-- .resilvet.yml --\ngenerated: true\n-- probe.go --\n" + strings.Replace(own("app", "Probe"), `"net/http"`, `(_ "testing"; "net/http")`, 1) + padding, want: "app.go:5"},
		"a helper that uses testify": {archive: strings.ReplaceAll(vendored+"-- vendor/example.com/lib/lib.go --\n"+clientLibrary+"-- app.go --\n"+clientUser, "example.com/lib", "github.com/stretchr/testify/lib")},
		"a file of httptest helpers": {archive: goMod + "-- app.go --\n" + flawed("app") + "-- testserver.go --\n" + strings.Replace(own("app", "Probe"), `"net/http"`, `("net/http"; _ "net/http/httptest")`, 1) + padding, want: "app.go:5"},
		"one file of test hooks":     {archive: hooked, want: "app.go:5"},
		"a package of tests only":    {archive: goMod + "-- app_test.go --\n" + flawed("app")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			offline(t).unpack(c.archive).in(c.dir).with(strings.Fields(c.env)...).finds(c.args, strings.Fields(c.want)...)
		})
	}
}

// With no compiler on PATH the go command would turn cgo off, and leave out the files that use it.
func TestCgoWithNoCCompiler(t *testing.T) {
	t.Parallel()
	onlyGo := empty(t)
	realGo, err := exec.LookPath("go")
	onlyGo.check(err)
	if err := os.Symlink(realGo, onlyGo.path(filepath.Base(realGo))); err != nil {
		t.Skip(err)
	}
	offline(t).unpack(cgo).with("PATH="+onlyGo.dir, "CC=").finds("", "app.go:5")
}

func TestWorkspaceIsCheckedWholeFromItsTop(t *testing.T) {
	t.Parallel()
	p := empty(t)
	p.in("shop").lay("shop")
	p.in("chain").lay("chain")
	p.write("go.work", "go 1.24\n\nuse ./shop\nuse ./chain\n")
	p.resilvet().exits(1).prints("shop/"+oldFinding, "chain/front/front.go")
	p.resilvet("map").exits(0).prints("shop/legacy/legacy.go", "chain/back/back.go")
}

func TestSymlinkedDirectory(t *testing.T) {
	t.Parallel()
	p := empty(t)
	p.in("real").lay("shop")
	if err := os.Symlink("real", p.path("link")); err != nil {
		t.Skip(err)
	}
	p = p.in("link")
	for _, pattern := range []string{"./...", "legacy/legacy.go"} {
		p.finds(pattern, "legacy/legacy.go:5")
	}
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
		p.write(name, windows(p.read(name)))
	}
	p.resilvet("-baseline", "известное 1").exits(0).says("0 new findings (1 unchanged, 0 fixed)")
	p.in("legacy").resilvet("取 得.go").exits(1).prints("取 得.go:5:")
	p.resilvet("map", "-merge", "map.json").exits(0).prints("legacy/取 得.go:8")
	p.resilvet("-fix").exits(0).says("fixed 1 place")
}
