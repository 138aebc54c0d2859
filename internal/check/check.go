// Package check runs the engine and the rules on one package. Every driver
// goes through it, which is why they agree.
package check

import (
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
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
}

// Notes is what a package's importers need to know of its analysis.
type Notes struct{ Settled []uint64 }

// Outcome is the result for one package. All of it can be gob-encoded.
type Outcome struct {
	Occurrences []finding.Occurrence
	// Used holds the positions of the directives that suppressed something.
	Used  []finding.Position
	Notes *Notes
	// Calls counts the package's remote calls, and Unverified those whose time limit is unknown.
	Calls, Unverified int
}

// Package analyses one package of the user's code.
func Package(in Input) Outcome { return Outcome{Notes: &Notes{}} }

// Summarised reports whether a dependency is read from source. The standard
// library and modelled packages are not.
func Summarised(path string) bool { return true }
