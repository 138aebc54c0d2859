package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/output"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/suppress"
)

// examineBase fills k with the merge base's occurrences, and with what the change adds to loosen the gate.
func (in *invocation) examineBase(ctx context.Context, k *known, head *analysis, o *checkOptions) error {
	if err := in.awaitBase(ctx, k.baseRun); err != nil {
		return err
	}
	tree, base := k.baseRun.tree, k.baseRun.analysis
	k.inBase = base.entries()
	k.additions = slices.Concat(in.changedSettings(tree, o.selection), addedSuppressions(base, head))
	if o.baseline != "" {
		k.additions = append(k.additions, addedEntries(tree, in.abs(o.baseline), k.listed)...)
	}
	return ctx.Err()
}

// addedSuppressions knows a directive by its text and that of the code it is on, so moving it to other code shows.
func addedSuppressions(base, head *analysis) []output.Addition {
	identify := func(a *analysis, d driver.Directive) string {
		_, code := a.files.Line(finding.Position{File: d.Position.File, Line: d.First})
		return suppress.Text(d.Directive) + strings.Join(strings.Fields(code), "")
	}
	before := map[string]int{}
	for _, d := range base.Directives {
		before[identify(base, d)]++
	}
	var added []output.Addition
	for _, d := range head.Directives {
		identity := identify(head, d)
		if before[identity]--; before[identity] < 0 {
			added = append(added, output.Addition{What: output.SuppressionAdded, At: d.Position, Text: suppress.Text(d.Directive)})
		}
	}
	return added
}

func addedEntries(tree *gate.Tree, path string, listed []baseline.Entry) []output.Addition {
	before, _ := baseline.Read(tree.Path(path)) // with no baseline then, every entry is added
	matched, _ := baseline.Match(before, listed)
	var added []output.Addition
	for i, entry := range listed {
		if !matched[i] {
			added = append(added, output.Addition{What: output.BaselineEntryAdded, At: finding.Position{File: path}, Text: entry.String()})
		}
	}
	return added
}

// changedSettings compares the values in force, so it sees through extends.
func (in *invocation) changedSettings(tree *gate.Tree, s *selection) []output.Addition {
	now, then := in.settingsFile(s), tree.Path(in.namedSettingsFile(s))
	if found := settings.Find(tree.Path(in.Dir)); then == "" && tree.Holds(found) {
		then = found
	}
	lines := func(path string) []string {
		loaded, err := settings.Load(path, catalog.Names())
		if err != nil {
			loaded = settings.Default() // all that is stated now then shows as added
		}
		return loaded.Lines()
	}
	var changes []output.Addition
	note := func(sign string, lines, others []string) {
		for _, line := range lines {
			if !slices.Contains(others, line) {
				at := finding.Position{File: cmp.Or(now, filepath.Join(in.Dir, settings.FileName))}
				changes = append(changes, output.Addition{What: output.SettingChanged, At: at, Text: sign + line})
			}
		}
	}
	before, after := lines(then), lines(now)
	note("- ", before, after)
	note("+ ", after, before)
	return changes
}
