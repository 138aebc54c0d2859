package cli

import (
	"cmp"
	"context"
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/output"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/source"
	"github.com/resilvet/resilvet/internal/suppress"
)

// prepareBase copies the merge base, if there is one, while request is being analysed. done removes the copy.
func (in *invocation) prepareBase(ctx context.Context, k *known, request *driver.Request) (done func()) {
	if k.base.Commit == "" {
		return func() {}
	}
	request.Loaded = new(driver.Loaded)
	k.tree = sync.OnceValues(func() (*gate.Tree, error) { return k.base.Lay(ctx, in.Dir) })
	go k.tree()
	return func() {
		if tree, err := k.tree(); err == nil {
			tree.Close()
		}
	}
}

// examineBase fills k with the merge base's occurrences, and with what the change adds to loosen the gate.
func (in *invocation) examineBase(ctx context.Context, k *known, head *analysis, o *checkOptions) error {
	tree, err := k.tree()
	if err != nil {
		return err
	}
	base := in.analyseBase(ctx, tree, head.request)
	k.inBase = base.entries()
	k.additions = slices.Concat(in.changedSettings(tree, o.selection), addedSuppressions(base, head))
	if o.baseline != "" {
		k.additions = append(k.additions, addedEntries(tree, in.abs(o.baseline), k.listed)...)
	}
	return ctx.Err()
}

// analyseBase uses today's settings, so that turning a rule on does not make old code new.
// What it cannot analyse has no occurrences, which can only make the gate stricter.
func (in *invocation) analyseBase(ctx context.Context, tree *gate.Tree, request driver.Request) *analysis {
	relocated := *request.Settings
	relocated.Dir = tree.Path(relocated.Dir)
	request.Dir, request.Env, request.Settings = tree.Path(request.Dir), tree.Env, &relocated
	request.Copy = &load.Copy{Path: tree.Path, Differing: tree.Differing}
	request.Patterns = basePatterns(tree, request.Dir, request.Patterns)
	empty := &analysis{new(driver.Result), request, new(source.Files)}
	if len(request.Patterns) == 0 {
		return empty
	}
	shorten := output.Paths{Dir: request.Dir}.Shorten
	base, err := in.analyse(ctx, "analysing the merge base", request)
	if err != nil {
		if ctx.Err() == nil {
			in.say("every finding counts as new, because the merge base could not be analysed:\n%s", shorten(err.Error()))
		}
		return empty
	}
	for _, failure := range base.Failures {
		in.say("the findings of %s count as new, because it could not be analysed at the merge base:\n%s", failure.Package, shorten(failure.Message))
	}
	return base
}

// basePatterns leaves out the directories and files that the change adds.
func basePatterns(tree *gate.Tree, dir string, patterns []string) []string {
	var kept []string
	for _, pattern := range patterns {
		path := filepath.Join(dir, pattern)
		if filepath.IsAbs(pattern) {
			pattern = tree.Path(pattern)
			path = pattern
		} else if !build.IsLocalImport(pattern) && !strings.HasSuffix(pattern, ".go") {
			path = dir
		}
		if prefix, _, wild := strings.Cut(path, "..."); wild {
			path = filepath.Dir(prefix)
		}
		if exists(path) {
			kept = append(kept, pattern)
		}
	}
	return kept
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
