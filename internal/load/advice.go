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

// tooNew returns an error if what needs a newer language than this binary's type checker knows.
func tooNew(what, needs string) error {
	built, _, _ := strings.Cut(runtime.Version(), " ")
	if !version.IsValid(built) || version.Compare(version.Lang(needs), version.Lang(built)) <= 0 {
		return nil
	}
	return fmt.Errorf("%s needs %s, but resilvet was built with %s: install resilvet again with the newer Go", what, needs, built)
}
