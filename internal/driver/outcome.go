package driver

import (
	"context"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/contain"
)

// storedOutcome is the cache entry for a summary, the settings and the imports'
// notes. It holds for as long as what the analysis read is unchanged.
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
	keys := []cache.Key{r.config, own.version}
	var notes []*check.Notes
	for _, other := range r.own {
		if other == n || !n.sees(other) {
			continue
		}
		if <-other.own.done; other.own.outcome.Notes != nil {
			notes, keys = append(notes, other.own.outcome.Notes), append(keys, other.own.notes)
		}
	}
	key := cache.KeyOf(keys)

	r.workers <- struct{}{}
	defer func() { <-r.workers }()
	if ctx.Err() != nil {
		return
	}
	l := &library{run: r, root: n, read: map[string]*reading{}}
	if stored := cache.Get[storedOutcome](r.cache, key); stored != nil && l.unchanged(stored.Read) {
		own.outcome = stored.Outcome
	} else if own.status.Err = contain.Panic(func() {
		own.analysed, l.whole = true, own.summary.Unpack()
		own.outcome = check.Package(check.Input{Package: l.whole, Library: l, Imported: notes, Rules: r.Rules, Settings: r.Settings})
		if !l.failed {
			keep(r, key, &storedOutcome{Read: l.read, Outcome: own.outcome})
		}
	}); own.status.Err != nil {
		return
	}
	own.notes = cache.KeyOf(own.outcome.Notes)
	l.locate(&own.outcome)
}
