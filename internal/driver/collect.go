package driver

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/load"
)

// result gathers the outcomes of a finished run in a fixed order.
func (r *run) result(graph *load.Graph) *Result {
	result := &Result{}
	used := map[finding.Position]bool{}
	for _, p := range r.own {
		for _, at := range p.outcome.Used {
			used[at] = true
		}
	}
	for _, p := range graph.Packages {
		if err := r.failure(p); err != nil {
			result.Failures = append(result.Failures, Failure{Package: p.Path, Message: err.Error()})
		}
		if p.Named {
			result.add(r.own[p], used)
		}
	}
	slices.SortStableFunc(result.Occurrences, finding.Compare)
	slices.SortFunc(result.Directives, func(a, b Directive) int { return a.Position.Compare(b.Position) })
	slices.SortFunc(result.Failures, func(a, b Failure) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Message, b.Message))
	})
	// A package and its test variant fail alike.
	result.Failures = slices.CompactFunc(result.Failures, func(a, b Failure) bool { return a.Package == b.Package })
	return result
}

func (r *run) failure(p *load.Package) error {
	if own := r.own[p]; own != nil {
		return own.err
	}
	if dep := r.deps[p]; dep != nil && dep.err != nil {
		return dep.err
	}
	return nil
}

func (result *Result) add(p *ownPackage, used map[finding.Position]bool) {
	result.Packages++
	if p.err != nil || p.summary == nil {
		return
	}
	result.Calls += p.outcome.Calls
	result.Unverified += p.outcome.Unverified
	for _, o := range p.outcome.Occurrences {
		if p.Asks(filepath.Base(o.Position.File)) || p.Asks(filepath.Base(o.Call.File)) {
			result.Occurrences = append(result.Occurrences, o)
		}
	}
	for _, d := range p.summary.Directives {
		if p.Asks(d.File) {
			at := finding.Position{Package: p.Path, File: p.Filename(d.File), Line: d.Line, Column: d.Column}
			result.Directives = append(result.Directives, Directive{Directive: d, Position: at, Used: used[at]})
		}
	}
}
