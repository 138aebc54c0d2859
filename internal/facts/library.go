package facts

import (
	"sync"

	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/packed"
)

// library is the ir.Library of one package, over the facts of its imports.
type library struct {
	root     *ir.Package
	imported map[string]importedPackage
	notes    []*check.Notes
}

type importedPackage struct {
	own    bool
	reader func() *packed.Reader
}

func newLibrary(root *ir.Package, parts []part) *library {
	l := &library{root: root, imported: map[string]importedPackage{}}
	for _, p := range parts {
		l.imported[p.Path] = importedPackage{p.Own, sync.OnceValue(func() *packed.Reader {
			return packed.NewReader(decode[packed.Package](p.Summary))
		})}
		if len(p.Notes) > 0 {
			l.notes = append(l.notes, decode[check.Notes](p.Notes))
		}
	}
	return l
}

func (l *library) Package(path string) *ir.Package {
	if path == l.root.Path {
		return l.root
	}
	if p := l.imported[path]; p.own {
		return p.reader().Index()
	}
	return nil
}

func (l *library) Func(s ir.Symbol) *ir.Func {
	if p, ok := l.imported[s.Package]; ok {
		return p.reader().Func(s.Name)
	}
	if s.Package == l.root.Path {
		return l.root.Funcs[s.Name]
	}
	return nil
}

func (l *library) Type(s ir.Symbol) *ir.Type {
	if p, ok := l.imported[s.Package]; ok {
		return p.reader().Type(s.Name)
	}
	if s.Package == l.root.Path {
		return l.root.Types[s.Name]
	}
	return nil
}
