// Package facts runs resilvet's analysis under a go/analysis driver, with
// summaries travelling between packages as facts.
package facts

import (
	"fmt"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/lower"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
)

// Reach says which packages' facts a driver shows to a package.
type Reach int

const (
	// Direct is go vet, which shows those of direct imports only. Each fact then repeats its imports' facts.
	Direct Reach = iota
	// Transitive is golangci-lint, which shows those of indirect imports too.
	Transitive
)

// Result is what the analyzer found in one package. The File of every position is a base name.
type Result struct {
	Occurrences []finding.Occurrence
	*Files
}

// New returns the analyzer that applies rules. Its result is a *Result.
func New(rules []*rule.Rule, s *settings.Settings, reach Reach) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       "resilvetsummaries",
		Doc:        "summarise remote calls and what protects them, for resilvet's rules",
		FactTypes:  []analysis.Fact{new(summaries)},
		ResultType: reflect.TypeFor[*Result](),
		Run: func(pass *analysis.Pass) (any, error) {
			result := &Result{Files: newFiles(pass)}
			if err := contain.Panic(func() { result.analyse(pass, rules, s, reach) }); err != nil {
				return nil, fmt.Errorf("could not analyse %s: %w", pass.Pkg.Path(), err)
			}
			return result, nil
		},
	}
}

func (r *Result) analyse(pass *analysis.Pass, rules []*rule.Rule, s *settings.Settings, reach Reach) {
	origin := originOf(pass, r.Files)
	// golangci-lint panics on a fact about a package with no files, such as one of tests only.
	if origin == standard || len(pass.Files) == 0 {
		return
	}
	tests := 0
	if origin == own && !s.Tests {
		tests = r.countTests()
	}
	if tests == len(pass.Files) {
		return
	}
	fact := &summaries{}
	var imported []*part
	if origin == own || reach == Direct {
		imported = importedParts(pass)
	}
	if reach == Direct {
		fact.Parts = imported
	}
	if origin == own || check.Summarised(pass.Pkg.Path()) {
		summary := lower.Package(lower.Source{
			Fset: pass.Fset, Types: pass.Pkg, Files: pass.Files, Info: pass.TypesInfo,
			Position: r.position, Own: origin == own, Tests: s.Tests,
		})
		var notes *check.Notes
		if origin == own {
			l := newLibrary(summary, imported)
			outcome := check.Package(check.Input{Package: summary, Library: l, Imported: l.notes, Rules: rules, Settings: s})
			r.Occurrences, notes = outcome.Occurrences, outcome.Notes
		}
		if tests > 0 {
			return // only tests import a package that is built with its tests
		}
		fact.Parts = append(fact.Parts, newPart(summary, notes, reach))
	}
	if len(fact.Parts) > 0 {
		pass.ExportPackageFact(fact)
	}
}
