package load

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"maps"
	"slices"
	"sync"

	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/lower"
)

// view is a package as one importer sees it: at least the objects that it asked for.
// A scope cannot grow while others read it, so a package that is checked piece
// by piece is many types.Packages of one path, which share their objects.
type view struct {
	types  *types.Package
	status Status
}

// views asks several packages at once, and adds to status what their importer inherits from them.
func (l *Loader) views(wanted needs, status *Status) map[*Package]view {
	packages := slices.Collect(maps.Keys(wanted))
	found := make([]view, len(packages))
	var wg sync.WaitGroup
	for i, p := range packages {
		ask := func() { found[i] = l.view(p, wanted[p]) }
		if i == len(packages)-1 {
			ask()
		} else {
			wg.Go(ask)
		}
	}
	wg.Wait()
	views := map[*Package]view{}
	for i, p := range packages {
		views[p] = found[i]
		status.inherit(p, found[i].status)
	}
	return views
}

// view checks the declarations of p that wanted leads to, unless they are checked already.
func (l *Loader) view(p *Package, wanted names) view {
	u := l.begin(p)
	<-u.ready
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.index == nil {
		return view{u.whole, u.status}
	}
	b := &batch{index: u.index, borrowed: names{}, needs: needs{}}
	if u.objects == nil {
		u.objects = map[string]types.Object{}
		for _, imported := range p.Imports {
			u.imports = append(u.imports, types.NewPackage(imported.Path, imported.Name))
		}
		// Vendored code can be edited, so a fault in any of its declarations is worth naming.
		if p.Release == "" && !p.Own && !p.Standard {
			for name := range u.index.byName {
				b.take([]byte(name))
			}
		}
	}
	for name := range wanted {
		b.take([]byte(name))
	}
	if len(b.taken) > 0 {
		if err := contain.Panic(func() { l.checkBatch(p, u, b) }); err != nil {
			u.status.Err, u.status.partial = err, true
		}
	}
	pkg := u.twin(p, wanted)
	pkg.MarkComplete()
	return view{pkg, u.status}
}

// twin returns a new package of p's path that borrows some of its objects.
func (u *unit) twin(p *Package, borrowed names) *types.Package {
	pkg := types.NewPackage(p.Path, p.Name)
	pkg.SetImports(u.imports)
	for name := range borrowed {
		if obj := u.objects[name]; obj != nil {
			pkg.Scope().Insert(obj)
		}
	}
	return pkg
}

// batch is declarations of one package that are checked together, and what they refer to.
type batch struct {
	index    *index
	taken    []*declaration
	borrowed names
	needs    needs
}

// take adds the declaration of a name, with its methods and all that they may refer to.
func (b *batch) take(name []byte) {
	switch d := b.index.byName[string(name)]; {
	case d == nil:
	case !d.taken:
		b.add(d)
		for _, method := range b.index.methods[string(name)] {
			b.add(method)
		}
	case !b.borrowed[string(name)]:
		b.borrowed[string(name)] = true
	}
}

func (b *batch) add(d *declaration) {
	d.taken, b.taken = true, append(b.taken, d)
	b.needs.scan(d.outline, d.file.imports(), b.take)
}

// texts returns a Go file for each file that the batch has a part of, with no imports.
func (b *batch) texts(packageName string) (files []*indexedFile, texts [][]byte) {
	// The order of a type's methods must not depend on who asked first.
	slices.SortFunc(b.taken, func(x, y *declaration) int {
		return cmp.Or(cmp.Compare(x.file.name, y.file.name), cmp.Compare(x.start, y.start))
	})
	for i, d := range b.taken {
		if i == 0 || d.file != b.taken[i-1].file {
			files, texts = append(files, d.file), append(texts, fmt.Appendf(nil, "package %s", packageName))
		}
		last := &texts[len(texts)-1]
		*last = append(append(append(append(*last, '\n'), d.keyword...), ' '), d.outline...)
	}
	return files, texts
}

func (l *Loader) checkBatch(p *Package, u *unit, b *batch) {
	imports := l.views(b.needs, &u.status)
	pkg := u.twin(p, b.borrowed)
	var files []*ast.File
	var syntaxErrors []error
	indexed, texts := b.texts(p.Name)
	for i, text := range texts {
		file, err := parser.ParseFile(l.fset, indexed[i].name, text, parser.SkipObjectResolution)
		if err != nil {
			syntaxErrors = append(syntaxErrors, err)
		}
		encloseBorrowed(file, pkg.Scope())
		if !p.Own {
			dropParameterNames(file)
		}
		file.Decls = slices.Insert(file.Decls, 0, ast.Decl(indexed[i].imports().declare(b.needs)))
		files = append(files, file)
	}
	typeErrors := l.typeCheck(p, pkg, files, imports, nil)
	pkg.SetImports(u.imports)
	for _, name := range pkg.Scope().Names() {
		u.objects[name] = pkg.Scope().Lookup(name)
	}
	if u.status.Err != nil {
		return
	}
	if u.status = l.judge(p, u.status, syntaxErrors, typeErrors, lower.Source{Position: l.position}); u.status.Err != nil {
		// Only the source gives errors their true positions, and the same ones whatever was asked for.
		l.checkSource(p, func(_ *types.Package, whole Status) { u.status.Err = cmp.Or(whole.Err, u.status.Err) }, nil)
	}
}
