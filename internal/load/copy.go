package load

import (
	"bytes"
	"context"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"slices"
	"strings"
)

// Copy describes another revision of the user's code, in a directory of its own.
type Copy struct {
	// Path returns the counterpart of a path.
	Path func(string) string
	// Differing holds the files that the go command reads and that are not the
	// same on both sides. Go files that only the original has may be left out.
	Differing []string
}

// Graph returns the packages that l loads.
func (l *Loader) Graph() *Graph { return l.graph }

// Of returns a Loader of a copy that needs no go command, and that shares with l the
// types of all released code. It returns nil unless the copy can only differ in the
// contents of listed Go files, with no further import, and in having fewer of them.
func (l *Loader) Of(ctx context.Context, c Copy, plan Plan) *Loader {
	graph := l.graph.of(c)
	if graph == nil {
		return nil
	}
	other := NewLoader(ctx, graph, plan)
	other.fset = l.fset
	for p := range other.units {
		if shared := l.units[p]; shared != nil {
			other.units[p] = shared
		}
	}
	return other
}

func (g *Graph) of(c Copy) *Graph {
	// listed says of each differing file whether a package has it.
	listed := map[string]bool{}
	for _, name := range c.Differing {
		listed[name] = !g.tests && strings.HasSuffix(name, "_test.go")
	}
	copied, counterparts := *g, map[*Package]*Package{}
	copied.Packages = nil
	for _, p := range g.Packages {
		q := *p
		q.Imports = maps.Clone(p.Imports)
		if p.Release == "" && !p.Standard && !q.revise(p, c, listed) {
			return nil
		}
		if len(q.Files) == 0 && len(p.Files) > 0 {
			continue
		}
		for path, imported := range q.Imports {
			if q.Imports[path] = counterparts[imported]; q.Imports[path] == nil {
				return nil
			}
		}
		if counterparts[p] = &q; p.Release != "" && !p.Own && maps.Equal(p.Imports, q.Imports) {
			counterparts[p] = p
		}
		copied.Packages = append(copied.Packages, counterparts[p])
	}
	if slices.Contains(slices.Collect(maps.Values(listed)), false) {
		return nil
	}
	return &copied
}

// revise turns q from a duplicate of p into its counterpart, and reports whether it could.
func (q *Package) revise(p *Package, c Copy, listed map[string]bool) bool {
	if p.Problem != "" {
		return false
	}
	q.Dir, q.Files = c.Path(p.Dir), nil
	changed := false
	for _, base := range p.Files {
		if _, err := os.Stat(q.Filename(base)); err != nil {
			changed = true
			continue
		}
		q.Files = append(q.Files, base)
		if _, differs := listed[p.Filename(base)]; differs {
			if was := preamble(q.Filename(base)); was == nil || !bytes.Equal(was, preamble(p.Filename(base))) {
				return false
			}
			listed[p.Filename(base)], changed = true, true
		}
	}
	return !changed || !p.Cgo && q.dropUnusedImports()
}

// preamble returns a file up to its package's name, which is what decides the package that it is in.
func preamble(name string) []byte {
	source, err := os.ReadFile(name)
	if err != nil {
		return nil
	}
	header, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	return source[:header.Name.End()-header.FileStart]
}

// dropUnusedImports reports whether p.Imports had all that its files import.
func (p *Package) dropUnusedImports() bool {
	used := map[*Package]bool{}
	for _, base := range p.Files {
		source, err := os.ReadFile(p.Filename(base))
		if err != nil {
			return false
		}
		for imported := range p.importsOf(source).specs {
			used[imported] = true
		}
	}
	maps.DeleteFunc(p.Imports, func(_ string, imported *Package) bool { return !used[imported] })
	return !used[nil]
}
