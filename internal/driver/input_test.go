package driver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/settings"
)

const (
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
	cgo = goMod + `-- db/native.go --
package db

// typedef struct { int code; } status;
// static int open_db(void) { return 0; }
import "C"

type Code C.int

const Busy = C.int(5)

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

func TestOrdinaryInput(t *testing.T) {
	withTests := settings.Default()
	withTests.Tests = true
	tested := goMod + "-- app.go --\n" + flawed("app") +
		"-- app_test.go --\n" + strings.Replace(flawed("app"), "Fetch", "Inside", 1) + "-- out_test.go --\n" + flawed("app_test")
	twoFiles := goMod + "-- api/a.go --\n" + flawed("api") + "\nvar _ = Other\n-- api/b.go --\n" + strings.Replace(flawed("api"), "Fetch", "Other", 1)
	script := "-- tool/gen.go --\n//go:build ignore\n\n" + flawed("gen")
	nested := goMod + "-- app.go --\n" + flawed("app") + "-- sub/go.mod --\nmodule example.com/sub\n-- sub/sub.go --\n" + flawed("sub")
	tagged := goMod + "-- doc.go --\npackage app\n-- app.go --\n//go:build extra\n\n" + flawed("app")

	for name, c := range map[string]struct {
		archive string
		Request
		want []string
	}{
		"workspace": {workspace + "-- one/one.go --\n" + flawed("one") + "-- two/two.go --\n" + flawed("two"),
			Request{Patterns: []string{"work"}}, []string{"one/one.go:5", "two/two.go:5"}},
		"one module of a workspace": {workspace + "-- one/one.go --\n" + flawed("one") + "\n-- one/use.go --\npackage one\n\nimport _ \"example.com/two\"\n-- two/two.go --\n" + flawed("two"),
			Request{Dir: "one"}, []string{"one/one.go:5"}},
		"around a nested module": {nested, Request{}, []string{"app.go:5"}},
		"inside a nested module": {nested, Request{Dir: "sub"}, []string{"sub/sub.go:5"}},
		"vendor":                 {vendored + "-- vendor/example.com/lib/lib.go --\n" + clientLibrary + "-- app.go --\n" + clientUser, Request{}, []string{"app.go:5"}},
		"tag off":                {tagged, Request{}, nil},
		"tag on":                 {tagged, Request{Tags: "extra,other"}, []string{"app.go:7"}},
		"another GOOS": {goMod + "-- app_plan9.go --\n" + flawed("app") + "-- app_windows.go --\n" + flawed("app"),
			Request{Env: []string{"GOOS=windows", "GOARCH=386"}}, []string{"app_windows.go:5"}},
		"cgo":                    {cgo, Request{}, []string{"app.go:5"}},
		"cgo with no C compiler": {cgo, Request{Env: []string{"CC=no-such-compiler"}}, []string{"app.go:5"}},
		"generics": {goMod + "-- app.go --\npackage app\n\nimport \"net/http\"\n\nfunc Fetch[U ~string](url U) (*http.Response, error) { return http.Get(string(url)) }\n",
			Request{}, []string{"app.go:5"}},
		"line directive": {goMod + "-- app.go --\n//line grammar.y:700\n" + flawed("app"), Request{}, []string{"app.go:6"}},
		"missing embedded file": {goMod + "-- app.go --\n" + flawed("app") + "-- ui.go --\npackage app\n\nimport \"embed\"\n\n//go:embed dist\nvar UI embed.FS\n",
			Request{}, []string{"app.go:5"}},
		"CRLF and a byte order mark": {vendored + "-- vendor/example.com/lib/lib.go --\n" + windows(clientLibrary) + "-- app.go --\n" + windows(clientUser),
			Request{}, []string{"app.go:5"}},
		"spaces and other scripts": {"-- мой код/go.mod --\nmodule example.com/app\n-- мой код/取 得.go --\n" + flawed("app"),
			Request{Dir: "мой код"}, []string{"мой код/取 得.go:5"}},
		"a subdirectory":          {twoFiles + "-- app.go --\n" + flawed("app"), Request{Dir: "api"}, []string{"api/a.go:5", "api/b.go:5"}},
		"one file of a package":   {twoFiles, Request{Patterns: []string{"api/a.go"}}, []string{"api/a.go:5"}},
		"a file and its package":  {twoFiles, Request{Patterns: []string{"api/a.go", "./..."}}, []string{"api/a.go:5", "api/b.go:5"}},
		"files in two places":     {twoFiles + script, Request{Dir: "tool", Patterns: []string{"../api/b.go", "gen.go"}}, []string{"api/b.go:5", "tool/gen.go:7"}},
		"tests left out":          {tested, Request{}, []string{"app.go:5"}},
		"tests":                   {tested, Request{Settings: withTests}, []string{"app.go:5", "app_test.go:5", "out_test.go:5"}},
		"a test file":             {tested, Request{Settings: withTests, Patterns: []string{"out_test.go"}}, []string{"out_test.go:5"}},
		"a package of tests only": {goMod + "-- app_test.go --\n" + flawed("app"), Request{}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := tree(t, c.archive)
			c.Dir = filepath.Join(root, c.Dir)
			result := mustRun(t, c.Request)
			if len(result.Failures) > 0 {
				t.Errorf("failures: %v", result.Failures)
			}
			equal(t, "occurrences", places(t, root, result), c.want...)
			if len(result.Occurrences) != len(c.want) {
				t.Errorf("an occurrence is repeated: %v", result.Occurrences)
			}
		})
	}
}

func windows(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

func TestSymlinkedDirectory(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(tree(t, goMod+"-- api/api.go --\n"+flawed("api")), link); err != nil {
		t.Skip(err)
	}
	for _, pattern := range []string{"./...", "api/api.go", filepath.Join(link, "api", "api.go")} {
		equal(t, pattern, places(t, link, mustRun(t, Request{Dir: link, Patterns: []string{pattern}})), "api/api.go:5")
	}
}

func TestDirectivesSayWhetherTheyAreUsed(t *testing.T) {
	root := tree(t, goMod+`-- app.go --
package app

import "net/http"

func Poll(url string) (*http.Response, error) {
	return http.Get(url) //resilvet:ignore notimeout a long poll
}

func Idle() {} //resilvet:ignore notimeout left behind
`)
	result := mustRun(t, Request{Dir: root})
	if d := result.Directives; len(d) != 2 || !d[0].Used || d[1].Used || d[1].Position.File != filepath.Join(root, "app.go") {
		t.Errorf("directives: %+v", d)
	}
}
