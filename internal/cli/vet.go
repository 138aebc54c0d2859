package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/gcpace"
	"github.com/resilvet/resilvet/internal/settings"
)

// calledByGo reports whether args are one of the three calls that go vet and go fix make of a tool.
func calledByGo(args []string) bool {
	if len(args) == 0 {
		return false
	}
	last := args[len(args)-1]
	return slices.Equal(args, []string{"-V=full"}) || slices.Equal(args, []string{"-flags"}) || filepath.IsAbs(last) && filepath.Base(last) == "vet.cfg"
}

// vet answers the go command. Except for -V=full it hands the process over to unitchecker.
func (in *invocation) vet(ctx context.Context, args []string) (int, error) {
	// The go command hides what a tool says when asked for its flags, so nothing may fail yet.
	if args[0] == "-flags" {
		unitchecker.Main(analyzers.New(nil)...)
	}
	named := in.Getenv(configVariable)
	if named != "" && !filepath.IsAbs(named) {
		return 0, fmt.Errorf("%s must be an absolute path, because go vet runs in each package's directory", configVariable)
	}
	// The go command names files by the path it was given, which may hold links.
	dir, err := os.Getwd()
	if err != nil {
		return 0, err
	}
	loaded, err := settings.Load(cmp.Or(named, settings.Find(dir)), catalog.Names())
	if err != nil && !onlyForFacts(args[len(args)-1]) {
		return 0, err
	}
	if args[0] == "-V=full" {
		return exitClean, in.printBuildID(ctx, dir, loaded, named == "")
	}
	gcpace.Start()
	unitchecker.Main(analyzers.New(loaded)...)
	return exitClean, nil
}

// onlyForFacts reports whether a unit is a dependency, whose own settings file is not the user's concern.
func onlyForFacts(unit string) bool {
	var config unitchecker.Config
	data, err := os.ReadFile(unit)
	return err == nil && json.Unmarshal(data, &config) == nil && config.VetxOnly
}
