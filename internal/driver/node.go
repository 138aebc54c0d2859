package driver

import (
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/load"
)

// node is one package of a run. At most one of own and dependency is set.
type node struct {
	*load.Package
	imports []*node
	// index is the node's bit in visible, the set of itself and what it imports
	// from outside the standard library, directly or not.
	index   int
	visible big.Int
	// source is a digest of the files, and api of all that bears on the types that importers see.
	source, api   func() cache.Key
	importedNotes func() cache.Key
	own           *ownPackage
	dependency    *dependency
}

// link makes the nodes of the run's graph.
func (r *run) link() {
	r.nodes, r.byPath = map[*load.Package]*node{}, map[string][]*node{}
	for index, p := range r.graph.Packages {
		n := &node{Package: p, index: index}
		n.source = sync.OnceValue(func() cache.Key { return r.sourceKey(n) })
		n.importedNotes = sync.OnceValue(n.digestImportedNotes)
		n.visible.SetBit(&n.visible, index, 1)
		for _, imported := range p.Imports {
			n.imports = append(n.imports, r.nodes[imported])
			if !imported.Standard {
				n.visible.Or(&n.visible, &r.nodes[imported].visible)
			}
		}
		slices.SortFunc(n.imports, byPath)
		if p.Own {
			r.prepareOwn(n)
			r.own = append(r.own, n)
		} else {
			n.api = sync.OnceValue(func() cache.Key { return n.withImports(n.source()) })
			if !p.Standard && check.Summarised(p.Path) {
				n.dependency = &dependency{}
			}
		}
		r.nodes[p] = n
		r.byPath[p.Path] = append(r.byPath[p.Path], n)
	}
	slices.SortStableFunc(r.own, byPath)
}

func byPath(a, b *node) int { return strings.Compare(a.Path, b.Path) }

func (n *node) sees(other *node) bool { return n.visible.Bit(other.index) == 1 }

// sourceKey digests n's files and how they are read, but not where they are.
func (r *run) sourceKey(n *node) cache.Key {
	source := struct {
		Path, Release, GoVersion, Arch, Problem string
		Own, Tests                              bool
		Files                                   []string
		Content                                 [][32]byte
	}{n.Path, n.Release, n.GoVersion, r.graph.Arch, n.Problem, n.Own, n.Own && r.Settings.Tests, n.Files, nil}
	if n.Release == "" && r.cache != nil {
		source.Content = r.loader.Content(n.Package)
	}
	return cache.KeyOf(source)
}

// withImports extends a key with the API of n's imports, for which it waits.
func (n *node) withImports(key cache.Key) cache.Key {
	keys := []cache.Key{key}
	for _, imported := range n.imports {
		keys = append(keys, imported.api())
	}
	return cache.KeyOf(keys)
}
