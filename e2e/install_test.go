package e2e

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

var release = module.Version{Path: "github.com/resilvet/resilvet", Version: "v0.99.0"}

// TestInstall installs a release made from this checkout. Its dependencies come
// from the local module cache, and it goes into a cache of its own.
func TestInstall(t *testing.T) {
	t.Parallel()
	p := empty(t)
	var archive bytes.Buffer
	p.check(zip.CreateFromDir(&archive, release, checkout))
	published := filepath.Join("proxy", release.Path, "@v", release.Version)
	p.write(published+".zip", archive.String())
	p.write(published+".mod", p.shipped("go.mod"))
	p.write(published+".info", `{"Version":"`+release.Version+`"}`)
	p.write(filepath.Join(filepath.Dir(published), "list"), release.Version+"\n")

	repository := p.in("repository")
	p.check(zip.Unzip(repository.dir, release, p.path(published+".zip")))
	repository.commitMain().git("tag", release.Version)

	dependencies := "file://" + filepath.Join(strings.TrimSpace(p.run("go", "env", "GOMODCACHE").stdout), "cache", "download")
	for name, env := range map[string][]string{
		"module zip": {"GOPROXY=file://" + p.path("proxy") + "," + dependencies, "GONOPROXY=none"},
		"git URL": {"GOPROXY=" + dependencies, "GONOPROXY=" + release.Path, "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url.file://" + repository.dir + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + release.Path},
	} {
		t.Run(name, func(t *testing.T) {
			outside := empty(t)
			outside.with(env...).with("GOBIN="+outside.dir, "GOMODCACHE="+outside.path("modules"), "GOSUMDB=off", "GOFLAGS=-modcacherw -trimpath").
				run("go", "install", release.Path+"/cmd/resilvet@latest").exits(0)
			installed := outside.path("resilvet")
			outside.run(installed, "-version").exits(0).prints("resilvet " + release.Version + " go1.")

			outside.in("shop").lay("shop").run(installed).exits(1).prints("(notimeout/http)")

			for _, example := range examples(t) {
				want := example.resilvet()
				want.require(want.status != 2, "an example that can be analysed")
				example.run(installed).exits(want.status).prints(want.stdout).says("remote call")
			}
		})
	}
}

// examples returns every module under examples.
func examples(t *testing.T) (places []place) {
	for _, pattern := range []string{"go.mod", "*/go.mod"} {
		modules, _ := filepath.Glob(filepath.Join(checkout, "examples", pattern))
		for _, module := range modules {
			places = append(places, place{T: t, dir: filepath.Dir(module)})
		}
	}
	if len(places) == 0 {
		t.Fatal("examples holds no module")
	}
	return places
}
