package e2e

import (
	"archive/zip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
)

const needsLibrary = goMod + "require example.com/lib v1.0.0\n-- app.go --\n" + clientUser

// stops wants every command to end with status 2, no report, and one message that holds the texts.
func (p place) stops(patterns string, texts ...string) {
	p.Helper()
	for _, command := range []string{"", "map", "-fail-on=none -format=json"} {
		o := p.resilvet(strings.Fields(command + " " + patterns)...).exits(2).says(texts...).omits("go get")
		o.require(o.stdout == "" && strings.Count(o.stderr, "resilvet: ") == 1, "one message and no report")
	}
}

func TestWhatStopsARunIsOneMessageWithTheCure(t *testing.T) {
	const (
		app     = "-- app.go --\npackage app\n"
		withAPI = goMod + app + "-- api/api.go --\npackage api\n"
	)
	for name, c := range map[string]struct{ archive, patterns, want string }{
		"no go.mod":                    {app, "./...", "go mod init"},
		"no go.mod for a file":         {app, "app.go", "go mod init"},
		"no package":                   {goMod, "", "no package matches ./...\n    check the pattern"},
		"no such directory":            {withAPI, ". ./typo", "no package matches ./typo"},
		"no such tree":                 {withAPI, ". ./typo/...", "no package matches ./typo/..."},
		"no such import path":          {withAPI, "example.com/app/typo", "no package matches example.com/app/typo\n    check the pattern"},
		"one wildcard matches nothing": {withAPI, ". example.com/app/typo/...", "no package matches example.com/app/typo/...\n"},
		"a directory with no dot":      {withAPI, "api", "write ./api\n"},
		"a tree with no dot":           {withAPI, ". api/...", "write ./api/...\n"},
		"no such file":                 {withAPI, "typo.go", "typo.go\n    there is no such file"},
		"every file excluded":          {goMod + "-- app_plan9.go --\npackage app\n", ".", "build tags and GOOS"},
		"a module outside a workspace": {workspace + "-- three/go.mod --\nmodule three\n-- three/a.go --\npackage a\n", "./three/...", "go work use"},
		"newer than the go command":    {"-- go.mod --\nmodule example.com/app\n\ngo 1.999\n" + app, "", "needs a newer Go: install it"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			offline(t).unpack(c.archive).stops(c.patterns, c.want)
		})
	}
}

// proxy serves modules on loopback until the test ends, and returns the setting that names it.
func proxy(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return "GOPROXY=" + server.URL
}

func unavailable(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusServiceUnavailable)
}

// serveLibrary answers for example.com/lib v1.0.0. A failed write shows as a failed download.
func serveLibrary(w http.ResponseWriter, r *http.Request) {
	switch path.Base(r.URL.Path) {
	case "v1.0.0.info":
		io.WriteString(w, `{"Version": "v1.0.0"}`)
	case "v1.0.0.mod":
		io.WriteString(w, "module example.com/lib\n")
	case "v1.0.0.zip":
		archive := zip.NewWriter(w)
		defer archive.Close()
		if file, err := archive.Create("example.com/lib@v1.0.0/lib.go"); err == nil {
			io.WriteString(file, clientLibrary)
		}
	default:
		http.NotFound(w, r)
	}
}

func TestModuleThatCannotBeDownloaded(t *testing.T) {
	t.Parallel()
	noModules := func() string { return "GOMODCACHE=" + t.TempDir() }
	p := offline(t).unpack(needsLibrary).with("GOFLAGS=-modcacherw", noModules())
	working := proxy(t, serveLibrary)

	p.stops("", "missing go.sum entry", "example.com/lib", "run `go mod tidy`")
	p.with(working).run("go", "mod", "tidy").exits(0)
	p.finds("", "app.go:5")

	p = p.with(noModules())
	p.stops("", "example.com/lib", "GOPROXY=off", "run `go mod download`")
	p.with(proxy(t, unavailable)).stops("", "example.com/lib@v1.0.0", "503", "run `go mod download`")
	p.with(working).run("go", "mod", "download").exits(0)
	p.finds("", "app.go:5")
}

func TestNewerGoThatCannotBeDownloaded(t *testing.T) {
	t.Parallel()
	p := offline(t).unpack("-- go.mod --\nmodule example.com/app\n\ngo 1.999.0\n-- app.go --\npackage app\n")
	p.with("GOTOOLCHAIN=auto", "GOMODCACHE="+t.TempDir(), proxy(t, unavailable)).stops("", "go1.999.0", "needs a newer Go: install it")
}

func TestCodeNewerThanTheBinary(t *testing.T) {
	t.Parallel()
	// This go command stands for a newer one, which would list such a module without complaint.
	p := offline(t).unpack(goMod + "-- app.go --\npackage app\n").
		beforeGo(`if [ "$1" = list ]; then "$REAL_GO" "$@" | sed 's/"1\.22"/"1.999"/'; exit; fi`)
	p.stops("", "module example.com/app needs go1.999, but resilvet was built with go1.", "install resilvet again")
}
