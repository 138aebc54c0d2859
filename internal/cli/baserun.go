package cli

import (
	"cmp"
	"context"
	"go/build"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/output"
	"github.com/resilvet/resilvet/internal/source"
)

// baseRun is the analysis of the merge base, which goes on beside that of the working tree.
type baseRun struct {
	progress atomic.Pointer[progress]
	// The rest is final once done is closed. Without a tree, err is why there is none.
	done     chan struct{}
	tree     *gate.Tree
	analysis *analysis
	err      error
}

// startBase starts on the merge base, if there is one. The caller must go on to run request, and in the end call stop.
func (in *invocation) startBase(ctx context.Context, k *known, request *driver.Request) (stop func()) {
	if k.base.Commit == "" {
		return func() {}
	}
	request.Original = driver.NewOriginal()
	b := &baseRun{done: make(chan struct{})}
	k.baseRun = b
	ctx, cancel := context.WithCancel(ctx)
	go func(request driver.Request) {
		defer close(b.done)
		if b.tree, b.err = k.base.Lay(ctx, in.Dir); b.err == nil {
			b.analyse(ctx, request)
		}
	}(*request)
	return func() {
		cancel()
		if <-b.done; b.tree != nil {
			b.tree.Close()
		}
	}
}

// analyse uses today's settings, so that turning a rule on does not make old code new.
// What it cannot analyse has no occurrences, which can only make the gate stricter.
func (b *baseRun) analyse(ctx context.Context, request driver.Request) {
	relocated := *request.Settings
	relocated.Dir = b.tree.Path(relocated.Dir)
	request.Dir, request.Env, request.Settings = b.tree.Path(request.Dir), b.tree.Env, &relocated
	request.Copy = &load.Copy{Path: b.tree.Path, Differing: b.tree.Differing}
	if request.Patterns = basePatterns(b.tree, request.Dir, request.Patterns); len(request.Patterns) > 0 {
		b.analysis, b.err = analyse(ctx, request, func(done, total int) {
			if shown := b.progress.Load(); shown != nil {
				shown.update(done, total)
			}
		})
	}
	if b.analysis == nil {
		b.analysis = &analysis{new(driver.Result), request, new(source.Files)}
	}
}

// awaitBase waits for b, and tells what it could not analyse.
func (in *invocation) awaitBase(ctx context.Context, b *baseRun) error {
	b.progress.Store(in.startProgress("analysing the merge base"))
	<-b.done
	b.progress.Load().stop()
	if b.tree == nil || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), b.err)
	}
	shorten := output.Paths{Dir: b.analysis.request.Dir}.Shorten
	if b.err != nil {
		in.say("every finding counts as new, because the merge base could not be analysed:\n%s", shorten(b.err.Error()))
	}
	for _, failure := range b.analysis.Failures {
		in.say("the findings of %s count as new, because it could not be analysed at the merge base:\n%s", failure.Package, shorten(failure.Message))
	}
	return nil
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
