package driver

import (
	"sync"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/lower"
	"github.com/resilvet/resilvet/internal/packed"
)

// ownPackage is the state of a package of the user's code.
type ownPackage struct {
	// stored returns the cached summary, or nil.
	stored func() *storedSummary
	// fresh is what the loader's visit made.
	fresh *storedSummary
	// api is final once summarised is closed.
	api        cache.Key
	summarised chan struct{}

	// The rest is final once done is closed.
	done    chan struct{}
	status  load.Status
	summary *packed.Reader
	// header returns the digest of summary.Header.
	header func() cache.Key
	// version is the digest of summary, and notes that of outcome.Notes.
	version, notes cache.Key
	outcome        check.Outcome
	// analysed is set unless the outcome came from the cache.
	analysed bool
}

// storedSummary is the cache entry for a package's source and its imports' API.
type storedSummary struct {
	API, Version cache.Key
	Summary      *packed.Package
}

// seen is the cache entry for a package's source alone. Without it no summary
// is stored, which is known without waiting for the imports.
type seen struct{}

func (r *run) prepareOwn(n *node) {
	n.api = func() cache.Key { <-n.own.summarised; return n.own.api }
	n.own = &ownPackage{
		summarised: make(chan struct{}),
		done:       make(chan struct{}),
		header:     sync.OnceValue(func() cache.Key { return cache.KeyOf(n.own.summary.Header) }),
		stored: sync.OnceValue(func() *storedSummary {
			if original := r.original(n); original != nil {
				<-original.summarised
			}
			if cache.Get[seen](r.cache, n.source()) == nil {
				return nil
			}
			return cache.Get[storedSummary](r.cache, n.withImports(n.source()))
		}),
	}
}

// plan wants the bodies of the user's packages whose summary is not cached.
func (r *run) plan(p *load.Package) func(lower.Source) {
	n := r.nodes[p]
	if n.own == nil {
		n.source() // the key must be of the content that is about to be loaded
		return nil
	}
	if n.own.stored() != nil {
		return nil
	}
	return func(src lower.Source) {
		src.Tests = r.Settings.Tests
		n.own.fresh = &storedSummary{API: cache.KeyOf(load.API(src.Types)), Summary: packed.Pack(lower.Package(src))}
	}
}

// summarise gets n's summary from the cache, or else from source.
func (r *run) summarise(n *node) {
	own := n.own
	defer close(own.summarised)
	entry := own.stored()
	if entry == nil {
		own.status = r.loader.Load(n.Package)
		key := n.withImports(n.source())
		if entry = own.fresh; entry == nil {
			own.api = key
			return
		}
		entry.API, entry.Version = n.withImports(entry.API), cache.KeyOf(entry.Summary)
		if len(own.status.Broken) == 0 {
			keep(r, key, entry)
			keep(r, n.source(), &seen{})
		}
	}
	own.summary, own.version, own.api = packed.NewReader(entry.Summary), entry.Version, entry.API
}
