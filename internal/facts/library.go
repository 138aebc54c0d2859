package facts

import (
	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/ir"
)

// library is the ir.Library of one package, over the facts of its imports.
type library struct {
	root     *ir.Package
	imported map[string]*part
	notes    []*check.Notes
}

func newLibrary(root *ir.Package, parts []*part) *library {
	l := &library{root: root, imported: make(map[string]*part, len(parts))}
	for _, p := range parts {
		l.imported[p.Path] = p
		if p.Own {
			l.notes = append(l.notes, decode[check.Notes](p.Notes))
		}
	}
	return l
}

func (l *library) Package(path string) *ir.Package {
	if path == l.root.Path {
		return l.root
	}
	if p := l.imported[path]; p != nil && p.Own {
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
