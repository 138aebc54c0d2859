package driver

import (
	"slices"
	"sync"

	"github.com/resilvet/resilvet/internal/cache"
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
)

// library is the ir.Library of one package. It records what the analysis reads.
type library struct {
	run   *run
	root  *node
	whole *ir.Package

	mu   sync.Mutex
	read map[string]*reading
	// failed is set when a dependency could not give a summary that was asked for.
	failed bool
}

// reading is what an analysis read of one package.
type reading struct {
	// Version stands for all of the package. While it is the same, the rest need not be compared.
	Version cache.Key
	// Whole is set when any change counts. Otherwise only one to the parts below does.
	Whole bool
	// Header is zero unless it was read.
	Header       cache.Key
	Funcs, Types map[string]cache.Key
}

// find returns the package that the root knows by path, or nil.
func (l *library) find(path string) *node {
	if i := slices.IndexFunc(l.run.byPath[path], l.root.sees); i >= 0 {
		return l.run.byPath[path][i]
	}
	return nil
}

// version digests every summary of n, which may be nil.
func (n *node) version() cache.Key {
	switch {
	case n != nil && n.own != nil:
		return n.own.version
	case n != nil && n.dependency != nil:
		return n.api()
	}
	return cache.Key{}
}

func (n *node) hasOwnSummary() bool { return n != nil && n.own != nil && n.own.summary != nil }

// open finds a package and records the reading, in detail if it has a summary of its own.
func (l *library) open(path string, detail func(*reading, *ownPackage)) *node {
	n := l.find(path)
	l.mu.Lock()
	defer l.mu.Unlock()
	read := l.read[path]
	if read == nil {
		read = &reading{Version: n.version(), Whole: !n.hasOwnSummary(), Funcs: map[string]cache.Key{}, Types: map[string]cache.Key{}}
		l.read[path] = read
	}
	if n.hasOwnSummary() {
		detail(read, n.own)
	}
	return n
}

func note(digests map[string]cache.Key, messages map[string][]byte, name string) {
	if _, noted := digests[name]; !noted {
		digests[name] = cache.KeyOf(messages[name])
	}
}

func (l *library) Package(path string) *ir.Package {
	if path == l.root.Path {
		return l.whole
	}
	if n := l.open(path, func(read *reading, own *ownPackage) { read.Header = own.header() }); n.hasOwnSummary() {
		return n.own.summary.Index()
	}
	return nil
}

func (l *library) Func(s ir.Symbol) *ir.Func {
	if s.Package == l.root.Path {
		return l.whole.Funcs[s.Name]
	}
	switch n := l.open(s.Package, func(read *reading, own *ownPackage) { note(read.Funcs, own.summary.Funcs, s.Name) }); {
	case n.hasOwnSummary():
		return n.own.summary.Func(s.Name)
	case n != nil && n.dependency != nil:
		return demand(l, n, &n.dependency.funcs, s.Name, l.run.loader.Func)
	}
	return nil
}

func (l *library) Type(s ir.Symbol) *ir.Type {
	if s.Package == l.root.Path {
		return l.whole.Types[s.Name]
	}
	switch n := l.open(s.Package, func(read *reading, own *ownPackage) { note(read.Types, own.summary.Types, s.Name) }); {
	case n.hasOwnSummary():
		return n.own.summary.Type(s.Name)
	case n != nil && n.dependency != nil:
		return demand(l, n, &n.dependency.types, s.Name, l.run.loader.Type)
	}
	return nil
}

// unchanged reports whether the library would give the answers that an earlier analysis got.
func (l *library) unchanged(earlier map[string]*reading) bool {
	same := func(digests map[string]cache.Key, messages map[string][]byte) bool {
		for name, digest := range digests {
			if cache.KeyOf(messages[name]) != digest {
				return false
			}
		}
		return true
	}
	for path, read := range earlier {
		n := l.find(path)
		if n.version() == read.Version {
			continue
		}
		if read.Whole || !n.hasOwnSummary() || read.Header != (cache.Key{}) && read.Header != n.own.header() ||
			!same(read.Funcs, n.own.summary.Funcs) || !same(read.Types, n.own.summary.Types) {
			return false
		}
	}
	return true
}

// locate turns the base names in an outcome into absolute paths.
func (l *library) locate(outcome *check.Outcome) {
	absolute := func(at *finding.Position) {
		if n := l.find(at.Package); n != nil && at.File != "" {
			at.File = n.Filename(at.File)
		}
	}
	for i := range outcome.Occurrences {
		o := &outcome.Occurrences[i]
		absolute(&o.Position)
		absolute(&o.Call)
		absolute(&o.Repair.At)
		// Occurrences may share a path.
		o.Path = slices.Clone(o.Path)
		for j := range o.Path {
			absolute(&o.Path[j].Position)
		}
	}
	for i := range outcome.Used {
		absolute(&outcome.Used[i])
	}
}
