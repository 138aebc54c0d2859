package load

import (
	"errors"
	"fmt"
	"go/version"
	"regexp"
	"runtime"
	"strings"
)

var errNoModule = errors.New("no go.mod in this directory or any above it: run resilvet inside a Go module, or create one with `go mod init`")

// The go command reports these conditions as text only.
var (
	oldToolchain = regexp.MustCompile(`requires go >= |toolchain not available`)
	unfetched    = regexp.MustCompile(`(?m)^(go: )?\S+@v\S+: |module lookup disabled|missing go\.sum entry|unrecognized import path`)
	outsideWork  = regexp.MustCompile(`modules listed in go\.work|workspace modules`)
	progress     = regexp.MustCompile(`(?m)^go: downloading .*\n?`)
)

// explain adds what to do next to a complaint of the go command.
func explain(complaint string) error {
	complaint = progress.ReplaceAllString(complaint, "")
	switch {
	case oldToolchain.MatchString(complaint):
		return fmt.Errorf("%s\nthe code needs a newer Go: install it, and build resilvet with it", complaint)
	case unfetched.MatchString(complaint):
		return fmt.Errorf("%s\na module could not be downloaded: run `go mod download`, and check GOPROXY, GOPRIVATE and go.sum", complaint)
	}
	return errors.New(complaint)
}

// unmatched says what to do about a pattern, given the go command's complaint, if it made one.
func unmatched(pattern, complaint string) error {
	advice := "check the pattern, the build tags and GOOS; a nested module is analysed from its own directory"
	switch {
	case outsideWork.MatchString(complaint):
		advice = "name every module of the workspace with the pattern `work`; add a module to it with `go work use`, or set GOWORK=off"
	case strings.HasSuffix(pattern, ".go"):
		// The go command takes a missing file for a package, and says to download it.
		complaint, advice = "", "there is no such file or package: check its name, from this directory"
	}
	return fmt.Errorf("no package matches %s\n%s", strings.TrimSuffix(pattern+": "+complaint, ": "), advice)
}

// tooNew returns an error if what needs a newer language than this binary's type checker knows.
func tooNew(what, needs string) error {
	built, _, _ := strings.Cut(runtime.Version(), " ")
	if !version.IsValid(built) || version.Compare(version.Lang(needs), version.Lang(built)) <= 0 {
		return nil
	}
	return fmt.Errorf("%s needs %s, but resilvet was built with %s: install resilvet again with the newer Go", what, needs, built)
}
