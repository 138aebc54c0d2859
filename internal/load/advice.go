package load

import (
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

var errNoModule = errors.New("no go.mod in this directory or any above it: run resilvet inside a Go module, or create one with `go mod init`")

// The go command reports these conditions as text only.
var (
	oldToolchain = regexp.MustCompile(`requires go >= |(?m)^go: download go1`)
	unfetched    = regexp.MustCompile(`(?m)^(go: )?\S+@v\S+: |module lookup disabled|missing go\.sum entry|unrecognized import path`)
	unsummed     = regexp.MustCompile(`(?s)(missing go\.sum entry.*?)(; to add.*)?$`)
	notProvided  = regexp.MustCompile(`is not in std|no required module provides`)
	matchedNone  = regexp.MustCompile(`(?m)^go: warning: (".*") matched no packages`)
	outsideWork  = regexp.MustCompile(`modules listed in go\.work|workspace modules`)
	progress     = regexp.MustCompile(`(?m)^go: downloading .*\n?`)
)

// explain adds what to do next to a complaint of the go command.
func explain(complaint string) error {
	complaint = progress.ReplaceAllString(complaint, "")
	switch {
	case oldToolchain.MatchString(complaint):
		return fmt.Errorf("%s\nthe code needs a newer Go: install it, and build resilvet with it", complaint)
	case unsummed.MatchString(complaint):
		// go mod download alone does not write the missing lines.
		return fmt.Errorf("%s\nrun `go mod tidy`, which downloads the module and completes go.sum", unsummed.ReplaceAllString(complaint, "$1"))
	case unfetched.MatchString(complaint):
		return fmt.Errorf("%s\na module could not be downloaded: check GOPROXY, GOPRIVATE and the network, then run `go mod download`", complaint)
	}
	return errors.New(complaint)
}

// unmatched says what to do about a pattern, given the go command's complaint, if it made one.
func (c Config) unmatched(pattern, complaint string) error {
	advice := "check the pattern, the build tags and GOOS; a nested module is analysed from its own directory"
	switch {
	case outsideWork.MatchString(complaint):
		advice = "name every module of the workspace with the pattern `work`; add a module to it with `go work use`, or set GOWORK=off"
	case strings.HasSuffix(pattern, ".go"):
		complaint, advice = "", "there is no such file or package: check its name, from this directory"
	case c.lacksDot(pattern):
		complaint, advice = "", "that is read as an import path: for the directory, write ./"+pattern
	case notProvided.MatchString(complaint):
		// The go command takes any misspelt name for a package to download.
		complaint = ""
	}
	return fmt.Errorf("no package matches %s\n%s", strings.TrimSuffix(pattern+": "+complaint, ": "), advice)
}

// lacksDot reports whether a pattern would name a directory if it began with "./".
func (c Config) lacksDot(pattern string) bool {
	if build.IsLocalImport(pattern) || filepath.IsAbs(pattern) {
		return false
	}
	info, err := os.Stat(filepath.Join(c.Dir, strings.TrimSuffix(pattern, "/...")))
	return err == nil && info.IsDir()
}

// tooNew returns an error if what needs a newer language than this binary's type checker knows.
func tooNew(what, needs string) error {
	built, _, _ := strings.Cut(runtime.Version(), " ")
	if !version.IsValid(built) || version.Compare(version.Lang(needs), version.Lang(built)) <= 0 {
		return nil
	}
	return fmt.Errorf("%s needs %s, but resilvet was built with %s: install resilvet again with the newer Go", what, needs, built)
}
