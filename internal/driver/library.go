package driver

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/check"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/load"
)

// library is the ir.Library of one package: itself and what it imports, directly
// or not, apart from the standard library.
type library struct {
	run     *run
	root    *ownPackage
	visible map[string]*load.Package
}

func (r *run) library(root *ownPackage) *library {
	l := &library{run: r, root: root, visible: map[string]*load.Package{root.Path: root.Package}}
	for queue := []*load.Package{root.Package}; len(queue) > 0; queue = queue[1:] {
		for _, p := range queue[0].Imports {
			if !p.Standard && l.visible[p.Path] == nil {
				l.visible[p.Path] = p
				queue = append(queue, p)
			}
		}
	}
	return l
}

func (l *library) Package(path string) *ir.Package {
	if own := l.run.own[l.visible[path]]; own != nil {
		return own.summary
	}
	return nil
}

func (l *library) Func(s ir.Symbol) *ir.Func {
	if p := l.summary(s.Package); p != nil {
		return p.Funcs[s.Name]
	}
	return nil
}

func (l *library) Type(s ir.Symbol) *ir.Type {
	if p := l.summary(s.Package); p != nil {
		return p.Types[s.Name]
	}
	return nil
}

func (l *library) summary(path string) *ir.Package {
	if dep := l.run.deps[l.visible[path]]; dep != nil {
		return dep.summary()
	}
	return l.Package(path)
}

// notes returns the notes of the user's packages that the root imports, by path.
func (l *library) notes() []*check.Notes {
	var imported []*ownPackage
	for _, p := range l.visible {
		if own := l.run.own[p]; own != nil && own != l.root && own.outcome.Notes != nil {
			imported = append(imported, own)
		}
	}
	slices.SortFunc(imported, func(a, b *ownPackage) int { return strings.Compare(a.Path, b.Path) })
	notes := make([]*check.Notes, len(imported))
	for i, own := range imported {
		notes[i] = own.outcome.Notes
	}
	return notes
}

// locate turns the base names in an outcome into absolute paths.
func (l *library) locate(outcome *check.Outcome) {
	absolute := func(at *finding.Position) {
		if p := l.visible[at.Package]; p != nil && at.File != "" {
			at.File = p.Filename(at.File)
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
