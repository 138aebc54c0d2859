package driver

import (
	"context"
	"slices"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/contain"
)

// keptOutcomes is enough for a branch and its merge base not to evict each other.
const keptOutcomes = 3

// storedOutcome holds for as long as what the analysis read is unchanged. The cache
// entry for a summary, the settings and the imports' notes lists the latest few.
type storedOutcome struct {
	Read    map[string]*reading
	Outcome check.Outcome
}

// analyse gets n's outcome from the cache, or else from the engine, once its own imports have theirs.
func (r *run) analyse(ctx context.Context, n *node) {
	own := n.own
	if own.summary == nil {
		return
	}
	key := cache.KeyOf([]cache.Key{r.config, own.version, n.importedNotes()})
	if original := r.original(n); original != nil {
		<-original.done
	}

	r.workers <- struct{}{}
	defer func() { <-r.workers }()
	if ctx.Err() != nil {
		return
	}
	l := &library{run: r, root: n, read: map[string]*reading{}}
	var earlier []storedOutcome
	if stored := cache.Get[[]storedOutcome](r.cache, key); stored != nil {
		earlier = *stored
	}
	if i := slices.IndexFunc(earlier, func(stored storedOutcome) bool { return l.unchanged(stored.Read) }); i >= 0 {
		own.outcome = earlier[i].Outcome
	} else if own.status.Err = contain.Panic(func() {
		own.analysed, l.whole = true, own.summary.Unpack()
		own.outcome = check.Package(check.Input{Package: l.whole, Library: l, Imported: r.notesFor(n), Rules: r.Rules, Settings: r.Settings, Survey: r.Survey})
		if !l.failed {
			latest := append([]storedOutcome{{Read: l.read, Outcome: own.outcome}}, earlier[:min(len(earlier), keptOutcomes-1)]...)
			keep(r, key, &latest)
		}
	}); own.status.Err != nil {
		return
	}
	own.notes = cache.KeyOf(own.outcome.Notes)
	l.locate(&own.outcome)
}

// digestImportedNotes waits for the analysis of the user's packages that n sees. It is zero if there are none.
func (n *node) digestImportedNotes() cache.Key {
	var keys []cache.Key
	for _, imported := range n.imports {
		if imported.Standard {
			continue
		}
		if below := imported.importedNotes(); below != (cache.Key{}) {
			keys = append(keys, below)
		}
		if own := imported.own; own != nil {
			<-own.done
			keys = append(keys, own.notes)
		}
	}
	if len(keys) == 0 {
		return cache.Key{}
	}
	return cache.KeyOf(keys)
}

// notesFor returns the notes of the user's packages that n sees, by path.
func (r *run) notesFor(n *node) (notes []*check.Notes) {
	for _, other := range r.own {
		if other != n && n.sees(other) && other.own.outcome.Notes != nil {
			notes = append(notes, other.own.outcome.Notes)
		}
	}
	return notes
}
