// Package modelcheck runs the analyzer on a package of examples, for the tests
// of library models. The examples belong to the module of the calling test, and
// so use the real libraries.
package modelcheck

import (
	"slices"
	"sync"
	"testing"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// Analysis is what the analyzer made of the packages in one directory.
type Analysis struct {
	// Occurrences has no strict kinds, unless Strict made the analysis.
	Occurrences []finding.Occurrence
	Calls       []*trace.Call
	Retries     []*trace.Retry
	Breakers    []*trace.Breaker
	dir         string
}

// Analyse runs every rule, with the default settings, on the package in dir.
func Analyse(t testing.TB, dir string) *Analysis {
	t.Helper()
	return analyse(t, dir, settings.Default())
}

// Strict is Analyse under -strict.
func Strict(t testing.TB, dir string) *Analysis {
	t.Helper()
	strict := settings.Default()
	strict.Strict = true
	return analyse(t, dir, strict)
}

func analyse(t testing.TB, dir string, s *settings.Settings) *Analysis {
	t.Helper()
	a := &Analysis{dir: dir}
	var mu sync.Mutex
	observer := &rule.Rule{Name: "observer", Check: func(p *rule.Pass) {
		mu.Lock()
		defer mu.Unlock()
		a.Calls = append(a.Calls, p.Calls...)
		a.Retries = append(a.Retries, p.Retries...)
		a.Breakers = append(a.Breakers, p.Breakers...)
	}}
	result, err := driver.Run(t.Context(), driver.Request{
		Dir: dir, Patterns: []string{"."}, Settings: s,
		Rules: append(slices.Clip(analyzers.Rules), observer),
		Env:   []string{"RESILVET_CACHE=off", "GOWORK=off"},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, failure := range result.Failures {
		t.Fatalf("could not analyse %s: %s", failure.Package, failure.Message)
	}
	if result.Packages == 0 {
		t.Fatalf("%s holds no package", dir)
	}
	a.Occurrences = result.Occurrences
	return a
}

// Kinds lists what was found as "rule/kind", sorted, each once.
func (a *Analysis) Kinds() []string {
	var kinds []string
	for _, o := range a.Occurrences {
		kinds = append(kinds, o.Rule+"/"+o.Kind)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// CallsFrom returns the remote calls that running a function of the examples leads to.
func (a *Analysis) CallsFrom(function string) []*trace.Call {
	return slices.DeleteFunc(slices.Clone(a.Calls), func(c *trace.Call) bool { return c.Probe != nil || !startsIn(c.At, function) })
}

// RetriesFrom returns the retries that running a function of the examples leads to.
func (a *Analysis) RetriesFrom(function string) []*trace.Retry {
	return slices.DeleteFunc(slices.Clone(a.Retries), func(r *trace.Retry) bool { return !r.Repeats() || !startsIn(r.At, function) })
}

func startsIn(at *trace.Path, function string) bool {
	return at.Root().Site.Func.Symbol.Name == function
}
