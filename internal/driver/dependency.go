package driver

import (
	"sync"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/load"
	"github.com/resilvet/resilvet/internal/packed"
)

// dependency is a package whose symbols are summarised one by one, as the engine asks for them.
type dependency struct {
	restore sync.Once
	funcs   table[ir.Func]
	types   table[ir.Type]
}

// table holds a dependency's functions, or its types.
type table[T packed.Part] struct {
	// stored is what earlier runs summarised; an empty message says that there is no summary.
	stored map[string][]byte
	mu     sync.Mutex
	asked  map[string]*answer[T]
}

type answer[T packed.Part] struct {
	once    sync.Once
	summary *T
	status  load.Status
}

func sound(status load.Status) bool { return status.Err == nil && len(status.Broken) == 0 }

// demand returns the summary of one symbol of n, which it makes at most once.
func demand[T packed.Part](l *library, n *node, t *table[T], name string, summarise func(*load.Package, string) (*T, load.Status)) *T {
	d := n.dependency
	d.restore.Do(func() {
		if stored := cache.Get[packed.Package](l.run.cache, n.api()); stored != nil {
			d.funcs.stored, d.types.stored = stored.Funcs, stored.Types
		}
	})
	a := t.answer(name)
	a.once.Do(func() {
		if message, ok := t.stored[name]; ok {
			a.summary = packed.Decode[T](message)
		} else {
			a.summary, a.status = summarise(n.Package, name)
		}
	})
	if !sound(a.status) {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.failed = true
	}
	return a.summary
}

func (t *table[T]) answer(name string) *answer[T] {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.asked == nil {
		t.asked = map[string]*answer[T]{}
	}
	if t.asked[name] == nil {
		t.asked[name] = &answer[T]{}
	}
	return t.asked[name]
}

// absorb adds this run's summaries to stored, and reports whether there were any.
func (t *table[T]) absorb() (grown bool) {
	for name, a := range t.asked {
		if _, ok := t.stored[name]; !ok && sound(a.status) {
			if t.stored == nil {
				t.stored = map[string][]byte{}
			}
			t.stored[name], grown = packed.Encode(a.summary), true
		}
	}
	return grown
}

// statuses returns how the making of each summary went.
func (t *table[T]) statuses() (all []load.Status) {
	for _, a := range t.asked {
		all = append(all, a.status)
	}
	return all
}

func (r *run) saveDependency(n *node) {
	d := n.dependency
	if funcs, types := d.funcs.absorb(), d.types.absorb(); funcs || types {
		keep(r, n.api(), &packed.Package{Funcs: d.funcs.stored, Types: d.types.stored})
	}
}
