// Package driver analyses packages straight from source, compiling nothing.
package driver

import (
	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
)

// Request says what to analyse, and how.
type Request struct {
	Dir      string
	Patterns []string
	Tags     string
	Env      []string
	Rules    []*rule.Rule
	Settings *settings.Settings
	// Survey asks for Result.Surveys.
	Survey bool
	// Progress, if set, is told how many packages are done.
	Progress func(done, total int)
	// Original, if set, stands for this run, or with Copy for the run on the code that Dir holds a copy of.
	Original *Original
	Copy     *load.Copy
}

// Result is what a run found. The File of every position in it is an absolute path.
type Result struct {
	Occurrences []finding.Occurrence
	Directives  []Directive
	Failures    []Failure
	// Packages counts the packages named, Calls their remote calls, and
	// Unverified the calls whose time limit is unknown.
	Packages, Calls, Unverified int
	// Surveys are those of the named packages. Dirs gives the directory of each package that they mention.
	Surveys []*depmap.Survey
	Dirs    map[string]string
}

// Directive is a //resilvet: comment in a named package.
type Directive struct {
	directive.Directive
	Position finding.Position
	// Used is set when it suppressed something in this run.
	Used bool
}

// Failure is a package that could not be analysed, with its first errors.
type Failure struct{ Package, Message string }
