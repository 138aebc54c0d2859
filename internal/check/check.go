// Package check runs the engine and the rules on one package. Every driver
// goes through it, which is why they agree.
package check

import (
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/depmap/survey"
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/models"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// Input is what the outcome for a package depends on.
type Input struct {
	Package *ir.Package
	// Library must show only Package and what it imports, directly or not.
	Library ir.Library
	// Imported holds the Notes of the user's packages among those imports, sorted by path.
	Imported []*Notes
	Rules    []*rule.Rule
	Settings *settings.Settings
	// Survey asks for Outcome.Survey.
	Survey bool
}

// Notes is what a package's importers need to know of its analysis.
type Notes struct {
	// Settled holds the keys of the faults that it reported, sorted.
	Settled []uint64
	// Judged is the trace's, sorted.
	Judged   []uint64
	Reaches  bool
	Bindings []ir.Binding
	Slots    []trace.Slot
}

// Outcome is the result for one package. All of it can be gob-encoded.
type Outcome struct {
	Occurrences []finding.Occurrence
	// Used holds the positions of the directives that suppressed something.
	Used  []finding.Position
	Notes *Notes
	// Calls counts the package's remote calls, and Unverified those whose time limit is unknown.
	Calls, Unverified int
	// Survey is what the map needs of the trace, if it was asked for.
	Survey *depmap.Survey
}

// Package analyses one package of the user's code.
func Package(in Input) Outcome {
	if in.Package.Testing && !in.Settings.Tests {
		return Outcome{Notes: &Notes{}}
	}
	seen := Trace(in)
	report := &rule.Report{Package: in.Package, Library: in.Library, Settings: in.Settings, Known: in.noted(func(notes *Notes) []uint64 { return notes.Settled })}
	for _, r := range in.Rules {
		report.Run(r, seen)
	}
	slices.Sort(report.Settled)
	out := Outcome{Occurrences: report.Occurrences, Used: report.Used, Notes: &Notes{Settled: slices.Compact(report.Settled), Slots: seen.Slots, Reaches: seen.Reaches, Judged: slices.Compact(slices.Sorted(slices.Values(seen.Judged)))}}
	for _, binding := range in.Package.Bindings {
		if !ir.Standard(binding.Interface.Package) || in.Library.Package(binding.Interface.Package) != nil {
			out.Notes.Bindings = append(out.Notes.Bindings, ir.Binding{Interface: binding.Interface, Type: binding.Type})
		}
	}
	out.Calls, out.Unverified = count(seen, in.Package.Path)
	if in.Survey {
		out.Survey = survey.Of(seen)
	}
	return out
}

// noted returns a test for a key in one of the sorted lists of the imported packages.
func (in Input) noted(list func(*Notes) []uint64) func(uint64) bool {
	return func(key uint64) bool {
		return slices.ContainsFunc(in.Imported, func(notes *Notes) bool {
			_, found := slices.BinarySearch(list(notes), key)
			return found
		})
	}
}

// Trace runs the engine alone.
func Trace(in Input) *trace.Trace {
	run := engine.Input{Package: in.Package, Library: in.Library, Models: models.All, Settings: in.Settings, EveryRoute: in.Survey}
	run.Judged = in.noted(func(notes *Notes) []uint64 { return notes.Judged })
	for _, notes := range in.Imported {
		run.Reaches = run.Reaches || notes.Reaches
		run.Bindings, run.Slots = append(run.Bindings, notes.Bindings...), append(run.Slots, notes.Slots...)
	}
	return engine.Run(run)
}

// count takes each line that makes a remote call once. It is verified if it is so along every path.
func count(seen *trace.Trace, pkg string) (calls, unverified int) {
	doubtful := map[uint64]bool{}
	for _, call := range seen.Calls {
		if own := call.At.Own(); own != nil && own.Site.Func.Symbol.Package == pkg && !call.Local && call.Probe == nil {
			doubtful[own.Place()] = doubtful[own.Place()] || !call.Verified()
		}
	}
	for _, isDoubtful := range doubtful {
		if isDoubtful {
			unverified++
		}
	}
	return len(doubtful), unverified
}

// Summarised reports whether a dependency is read from source. The standard
// library and modelled packages are not.
func Summarised(path string) bool { return models.All.Summarised(path) }
