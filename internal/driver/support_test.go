package driver

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/resilvet/resilvet/analyzers"
)

const (
	goMod = "-- go.mod --\nmodule example.com/app\n\ngo 1.22\n"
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
)

// flawed is a file of the named package whose line 5 calls with no timeout.
func flawed(name string) string {
	return "package " + name + "\n\nimport \"net/http\"\n\nfunc Fetch(url string) (*http.Response, error) { return http.Get(url) }\n"
}

// tree writes a txtar archive to a new directory.
func tree(t *testing.T, archive string) string {
	t.Helper()
	dir := t.TempDir()
	unpack(t, dir, archive)
	return dir
}

func unpack(t *testing.T, dir, archive string) {
	t.Helper()
	for _, file := range txtar.Parse([]byte(archive)).Files {
		write(t, filepath.Join(dir, file.Name), string(file.Data))
	}
}

func write(t *testing.T, name, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(content), 0o666))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// complete gives req every rule, no cache and no network, unless it says otherwise.
func complete(req Request) Request {
	if req.Rules == nil {
		req.Rules = analyzers.Rules
	}
	req.Env = slices.Concat([]string{"RESILVET_CACHE=off", "GOPROXY=off", "GOFLAGS=", "GOTOOLCHAIN=local"}, req.Env)
	return req
}

// observe is Run, but also returns the packages that were lowered and those that were analysed.
func observe(t *testing.T, req Request) (result *Result, lowered, analysed []string) {
	t.Helper()
	r, err := start(t.Context(), complete(req))
	must(t, err)
	must(t, r.analyseAll(t.Context()))
	for _, n := range r.own {
		if n.own.fresh != nil {
			lowered = append(lowered, n.Name)
		}
		if n.own.analysed {
			analysed = append(analysed, n.Name)
		}
	}
	return r.result(), lowered, analysed
}

func mustRun(t *testing.T, req Request) *Result {
	t.Helper()
	result, err := Run(t.Context(), complete(req))
	must(t, err)
	return result
}

// places lists the lines of a result's occurrences, relative to root.
func places(t *testing.T, root string, result *Result) (all []string) {
	t.Helper()
	for _, o := range result.Occurrences {
		name, err := filepath.Rel(root, o.Position.File)
		must(t, err)
		all = append(all, fmt.Sprintf("%s:%d", filepath.ToSlash(name), o.Position.Line))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// render prints all of a result, without the directory that it came from.
func render(root string, result *Result) string {
	return strings.ReplaceAll(fmt.Sprintf("%+v", *result), root, "")
}

func eachFile(t *testing.T, dir string, do func(name string)) {
	t.Helper()
	must(t, filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			do(name)
		}
		return err
	}))
}

func equal(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}
