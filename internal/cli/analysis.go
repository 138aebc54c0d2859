package cli

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/source"
	"github.com/resilvet/resilvet/internal/suppress"
)

// analysis is what one tree holds once suppressions are applied.
type analysis struct {
	*driver.Result
	request driver.Request
	files   *source.Files
}

func (in *invocation) request(s *selection) (driver.Request, error) {
	loaded, err := in.settings(s)
	return driver.Request{Dir: in.Dir, Patterns: in.patterns(s), Tags: s.tags, Rules: analyzers.Rules, Settings: loaded}, err
}

// analyse runs a request, showing progress under a label if it takes long.
func (in *invocation) analyse(ctx context.Context, label string, request driver.Request) (*analysis, error) {
	progress := in.startProgress(label)
	defer progress.stop()
	return analyse(ctx, request, progress.update)
}

func analyse(ctx context.Context, request driver.Request, progress func(done, total int)) (*analysis, error) {
	watched := request
	watched.Progress = progress
	result, err := driver.Run(ctx, watched)
	if err != nil {
		return nil, err
	}
	a := &analysis{result, request, new(source.Files)}
	suppress.Apply(result, request.Settings, a.files)
	audited := suppress.Audit(result.Directives, catalog.Rules(), request.Settings, a.files, a.isWhole() && len(result.Failures) == 0)
	result.Occurrences = append(result.Occurrences, audited...)
	return a, nil
}

// isWhole reports whether every package of the module was asked for.
func (a *analysis) isWhole() bool {
	return slices.Contains(a.request.Patterns, "work") ||
		slices.Contains(a.request.Patterns, "./...") && exists(filepath.Join(a.request.Dir, "go.mod"))
}

// namedPackages returns the test for whether the run speaks for a package. A
// run over the whole module also speaks for those that are gone.
func (a *analysis) namedPackages(ctx context.Context) (func(path string) bool, error) {
	if a.isWhole() {
		return func(string) bool { return true }, nil
	}
	named := map[string]bool{}
	graph, err := load.List(ctx, load.Config{Dir: a.request.Dir, Tags: a.request.Tags, Tests: a.request.Settings.Tests}, a.request.Patterns)
	if err == nil {
		for _, p := range graph.Packages {
			named[p.Path] = named[p.Path] || p.Named
		}
	}
	return func(path string) bool { return named[path] }, err
}

func (a *analysis) entries() []baseline.Entry { return baseline.Entries(a.Occurrences, a.files) }

// nameFailures tells which packages could not be analysed, and why.
func (in *invocation) nameFailures(a *analysis) {
	for _, failure := range a.Failures {
		in.say("could not analyse %s:\n%s", failure.Package, in.paths.Shorten(failure.Message))
	}
}
