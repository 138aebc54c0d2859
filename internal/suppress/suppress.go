// Package suppress drops what a team has set aside after analysis, and audits its directives.
package suppress

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/source"
)

// Apply removes from result what lies in excluded files or under //nolint or
// //lint:ignore. Such comments that took effect join its Directives.
func Apply(result *driver.Result, s *settings.Settings, files *source.Files) {
	parsed := map[string][]directive.Directive{}
	used := map[finding.Position]driver.Directive{}
	silenced := func(o finding.Occurrence, at finding.Position) bool {
		foreign, found := parsed[at.File]
		if !found {
			syntax := files.Syntax(at.File)
			foreign = directive.ParseForeign(syntax.Position, syntax.File)
			parsed[at.File] = foreign
		}
		for _, d := range foreign {
			if d.Covers(filepath.Base(at.File), at.Line) && d.Silences(o.Rule, o.Kind) {
				at.Line, at.Column = d.Line, d.Column
				used[at] = driver.Directive{Directive: d, Position: at, Used: true}
				return true
			}
		}
		return false
	}
	result.Occurrences = slices.DeleteFunc(result.Occurrences, func(o finding.Occurrence) bool {
		return s.Excludes(o.Position.File) || silenced(o, o.Position) || silenced(o, o.Call)
	})
	result.Directives = slices.AppendSeq(result.Directives, maps.Values(used))
	slices.SortFunc(result.Directives, func(a, b driver.Directive) int { return a.Position.Compare(b.Position) })
}
