// Package patch works out the fixes for a run's occurrences, and shows or applies them.
package patch

import (
	"context"
	"fmt"
	"go/token"
	"maps"
	"path/filepath"
	"sync"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/fix"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/lower"
)

// Edit replaces the text from Start up to End.
type Edit struct {
	Start, End token.Position
	Text       string
}

// Plan holds the edits of each repair that has a sure fix. They lie in the file Repair.At.File.
type Plan map[finding.Repair][]Edit

// New type-checks again the packages that occurrences ask to repair, since the
// driver keeps no syntax. It plans nothing outside what request names.
func New(ctx context.Context, request driver.Request, occurrences []finding.Occurrence) (Plan, error) {
	wanted := map[string][]finding.Repair{}
	for _, o := range occurrences {
		if at := o.Repair.At; o.Repair.Kind != "" && !request.Settings.Excludes(at.File) {
			wanted[at.Package] = append(wanted[at.Package], o.Repair)
		}
	}
	plan := Plan{}
	if len(wanted) == 0 {
		return plan, nil
	}
	graph, err := load.List(ctx, load.Config{Dir: request.Dir, Env: request.Env, Tags: request.Tags, Tests: request.Settings.Tests}, request.Patterns)
	if err != nil {
		return nil, err
	}
	repairs := map[*load.Package][]finding.Repair{}
	for _, p := range graph.Packages {
		for _, repair := range wanted[p.Path] {
			if p.Asks(filepath.Base(repair.At.File)) {
				repairs[p] = append(repairs[p], repair)
			}
		}
	}
	var mu sync.Mutex
	loader := load.NewLoader(ctx, graph, func(p *load.Package) func(lower.Source) {
		if repairs[p] == nil {
			return nil
		}
		return func(src lower.Source) {
			mu.Lock()
			defer mu.Unlock()
			maps.Copy(plan, planPackage(src, repairs[p]))
		}
	})
	for p := range repairs {
		if err := loader.Load(p).Err; err != nil {
			return nil, fmt.Errorf("working out fixes for %s: %w", p.Path, err)
		}
	}
	return plan, nil
}

func planPackage(src lower.Source, repairs []finding.Repair) Plan {
	plan, pkg := Plan{}, fix.Package{Fset: src.Fset, Files: src.Files, Types: src.Types, Info: src.Info}
	for _, repair := range repairs {
		if plan[repair] != nil {
			continue
		}
		suggested, _ := pkg.Suggest(repair)
		for _, e := range suggested.TextEdits {
			plan[repair] = append(plan[repair], Edit{src.Fset.PositionFor(e.Pos, false), src.Fset.PositionFor(e.End, false), string(e.NewText)})
		}
	}
	return plan
}
