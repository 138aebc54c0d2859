package driver

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/load"
)

// result gathers the outcomes of a finished run in a fixed order.
func (r *run) result() *Result {
	result := &Result{Failures: r.failures(), Dirs: map[string]string{}}
	used := map[finding.Position]bool{}
	for _, n := range r.own {
		for _, at := range n.own.outcome.Used {
			used[at] = true
		}
	}
	for _, n := range r.own {
		if result.Dirs[n.Path] = n.Dir; n.Named {
			result.add(n, used)
		}
	}
	slices.SortStableFunc(result.Occurrences, finding.Compare)
	slices.SortFunc(result.Directives, func(a, b Directive) int { return a.Position.Compare(b.Position) })
	return result
}

func (result *Result) add(n *node, used map[finding.Position]bool) {
	result.Packages++
	own := n.own
	if own.status.Err != nil || own.summary == nil {
		return
	}
	if own.outcome.Survey != nil {
		result.Surveys = append(result.Surveys, own.outcome.Survey)
	}
	result.Calls += own.outcome.Calls
	result.Unverified += own.outcome.Unverified
	for _, o := range own.outcome.Occurrences {
		if n.Asks(filepath.Base(o.Position.File)) || n.Asks(filepath.Base(o.Call.File)) {
			result.Occurrences = append(result.Occurrences, o)
		}
	}
	for _, d := range own.summary.Index().Directives {
		if n.Asks(d.File) {
			at := finding.Position{Package: n.Path, File: n.Filename(d.File), Line: d.Line, Column: d.Column}
			result.Directives = append(result.Directives, Directive{Directive: d, Position: at, Used: used[at]})
		}
	}
}

// failures lists, once each, the user's packages that failed and the dependencies that failed them.
func (r *run) failures() []Failure {
	var failures []Failure
	add := func(p *load.Package, status load.Status) {
		if status.Err != nil {
			failures = append(failures, Failure{Package: p.Path, Message: status.Err.Error()})
		}
		for _, broken := range status.Broken {
			failures = append(failures, Failure{Package: broken.Path, Message: r.loader.Load(broken).Err.Error()})
		}
	}
	for p, n := range r.nodes {
		if n.own != nil {
			add(p, n.own.status)
		} else if d := n.dependency; d != nil {
			for _, status := range append(d.funcs.statuses(), d.types.statuses()...) {
				add(p, status)
			}
		}
	}
	slices.SortFunc(failures, func(a, b Failure) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(failures, func(a, b Failure) bool { return a.Package == b.Package })
}
