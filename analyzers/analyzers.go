package analyzers

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/internal/facts"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/settings"
)

// New returns one analyzer for each rule, for go vet or any other go/analysis
// driver. They share one analysis of each package. Nil settings are the defaults.
func New(s *settings.Settings) []*analysis.Analyzer { return build(s, facts.Direct, false) }

// NewForGolangci is New for golangci-lint, which would make an issue of each
// related position: the path and the cure are part of the message instead.
func NewForGolangci(s *settings.Settings) []*analysis.Analyzer {
	return build(s, facts.Transitive, true)
}

func build(s *settings.Settings, reach facts.Reach, fold bool) []*analysis.Analyzer {
	if s == nil {
		s = settings.Default()
	}
	shared := facts.New(Rules, s, reach)
	var all []*analysis.Analyzer
	for _, r := range Rules {
		all = append(all, &analysis.Analyzer{
			Name:     r.Name,
			Doc:      r.Title + "\n\n" + r.Text,
			Requires: []*analysis.Analyzer{shared},
			Run: func(pass *analysis.Pass) (any, error) {
				fixer := &fix.Package{Fset: pass.Fset, Files: pass.Files, Types: pass.Pkg, Info: pass.TypesInfo}
				return nil, reporter{pass, pass.ResultOf[shared].(*facts.Result), s, fold, fixer}.report(r)
			},
		})
	}
	return all
}

// reporter turns the occurrences of one package into diagnostics.
type reporter struct {
	pass     *analysis.Pass
	result   *facts.Result
	settings *settings.Settings
	fold     bool
	fixer    *fix.Package
}

func (r reporter) report(of *rule.Rule) error {
	var occurrences []finding.Occurrence
	for _, o := range r.result.Occurrences {
		if o.Rule != of.Name {
			continue
		}
		_, file, ok := r.result.Locate(o.Position)
		if !ok {
			return fmt.Errorf("no position for %s: %s", r.place(o.Position), o.Message)
		}
		if !r.settings.Excludes(file) {
			occurrences = append(occurrences, o)
		}
	}
	for _, f := range finding.Group(occurrences) {
		r.pass.Report(r.diagnostic(f))
	}
	return nil
}

func (r reporter) diagnostic(f finding.Finding) analysis.Diagnostic {
	pos, _, _ := r.result.Locate(f.Position)
	d := analysis.Diagnostic{Pos: pos, Category: f.Kind, SuggestedFixes: r.fixes(f)}
	clauses := []string{f.Message}
	add := func(text string) {
		if r.fold {
			clauses = append(clauses, text)
		} else {
			d.Related = append(d.Related, analysis.RelatedInformation{Pos: pos, Message: text})
		}
	}
	for _, step := range f.Related {
		if at, _, ok := r.result.Locate(step.Position); ok && !r.fold {
			d.Related = append(d.Related, analysis.RelatedInformation{Pos: at, Message: step.Message})
		} else {
			add(r.place(step.Position) + ": " + step.Message)
		}
	}
	if f.Cure != "" {
		add("fix: " + f.Cure)
	}
	d.Message = fmt.Sprintf("%s (%s/%s)", strings.Join(clauses, "; "), f.Rule, f.Kind)
	return d
}

// place names a position in words; a driver has no token.Pos for another package's source.
func (r reporter) place(at finding.Position) string {
	if at.Package != r.pass.Pkg.Path() {
		at.File = path.Join(at.Package, at.File)
	}
	return fmt.Sprintf("%s:%d", at.File, at.Line)
}

// fixes returns one fix for all of f's occurrences, since go fix applies only the first that it is given.
func (r reporter) fixes(f finding.Finding) []analysis.SuggestedFix {
	var whole analysis.SuggestedFix
	for _, o := range f.Occurrences {
		// golangci-lint drops the edits that lie outside the diagnostic's file.
		if r.fold && o.Repair.At.File != f.Position.File {
			continue
		}
		part, ok := r.fixer.Suggest(o.Repair)
		if !ok {
			continue
		}
		whole.Message = part.Message
		for _, edit := range part.TextEdits {
			if !slices.ContainsFunc(whole.TextEdits, func(known analysis.TextEdit) bool { return reflect.DeepEqual(known, edit) }) {
				whole.TextEdits = append(whole.TextEdits, edit)
			}
		}
	}
	if len(whole.TextEdits) == 0 {
		return nil
	}
	return []analysis.SuggestedFix{whole}
}
