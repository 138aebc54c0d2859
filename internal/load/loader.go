package load

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/lower"
)

// Loader type-checks the packages of a Graph on demand, each once.
type Loader struct {
	ctx   context.Context
	graph *Graph
	fset  *token.FileSet
	units map[*Package]*unit
	// workers bounds how much syntax is in memory at a time.
	workers chan struct{}
}

// unit is the state of one package. Its results are set before done is closed.
type unit struct {
	visit func(lower.Source)
	start sync.Once
	done  chan struct{}
	checked
}

// checked is the outcome of type-checking a package.
type checked struct {
	types *types.Package
	err   error
	// partial is set when some of the package's types may be invalid.
	partial bool
}

// NewLoader returns a Loader that has checked nothing yet.
func NewLoader(ctx context.Context, g *Graph) *Loader {
	l := &Loader{ctx: ctx, graph: g, fset: token.NewFileSet(), units: map[*Package]*unit{}, workers: make(chan struct{}, runtime.GOMAXPROCS(0))}
	for _, p := range g.Packages {
		l.units[p] = &unit{done: make(chan struct{})}
	}
	return l
}

// Visit asks that p be checked with its function bodies and, if it is sound,
// given to visit. It must be called before anything that needs p is loaded.
func (l *Loader) Visit(p *Package, visit func(lower.Source)) { l.units[p].visit = visit }

// Load checks p and what its types need. The package is nil only if nothing could be made of it.
func (l *Loader) Load(p *Package) (*types.Package, error) {
	u := l.begin(p)
	<-u.done
	return u.types, u.err
}

func (l *Loader) begin(p *Package) *unit {
	u := l.units[p]
	u.start.Do(func() {
		go func() {
			defer close(u.done)
			if err := contain.Panic(func() { l.check(p, u) }); err != nil {
				u.err, u.partial = err, true
			}
		}()
	})
	return u
}

// await loads packages in parallel, and reports whether any is partial.
func (l *Loader) await(packages []*Package) (partial bool) {
	for _, p := range packages {
		l.begin(p)
	}
	for _, p := range packages {
		u := l.units[p]
		<-u.done
		// The standard library's API holds no C types.
		partial = partial || u.partial && (!p.Standard || u.err != nil)
	}
	return partial
}

func (l *Loader) work(job func()) {
	l.workers <- struct{}{}
	defer func() { <-l.workers }()
	job()
}

func (l *Loader) check(p *Package, u *unit) {
	switch {
	case p.Path == "unsafe":
		u.types = types.Unsafe
	case len(p.Files) == 0 && p.Problem != "":
		u.err, u.partial = errors.New(p.Problem), true
	default:
		l.checkSource(p, u)
	}
}

// Whole checks a dependency again, with its function bodies, and gives it to visit.
func (l *Loader) Whole(p *Package, visit func(lower.Source)) error {
	u := &unit{visit: visit}
	if err := contain.Panic(func() { l.checkSource(p, u) }); err != nil {
		return err
	}
	return u.err
}

// checkSource checks p's files as they are written.
func (l *Loader) checkSource(p *Package, u *unit) {
	imports := slices.Collect(maps.Values(p.Imports))
	partial := l.await(imports)
	l.work(func() {
		if u.err = l.ctx.Err(); u.err != nil {
			return
		}
		mode := parser.SkipObjectResolution
		if p.Own {
			mode |= parser.ParseComments
		}
		var files []*ast.File
		var faults []error
		for _, name := range p.Files {
			src, err := os.ReadFile(p.Filename(name))
			if err != nil {
				faults = append(faults, err)
				continue
			}
			file, err := parser.ParseFile(l.fset, p.Filename(name), src, mode)
			if err != nil {
				faults = append(faults, err)
			}
			files = append(files, file)
		}
		var info *types.Info
		if u.visit != nil {
			info = newInfo()
		}
		pkg := types.NewPackage(p.Path, p.Name)
		typeErrors := l.typeCheck(p, pkg, files, info, imports)
		u.types = pkg
		u.err = l.verdict(p, faults, typeErrors, partial || p.Cgo)
		u.partial = partial || p.Cgo || u.err != nil
		if u.visit == nil || u.err != nil {
			return
		}
		if u.partial {
			dropInvalid(files, info, typeErrors)
		}
		u.visit(l.source(p, pkg, files, info))
	})
}

func (l *Loader) source(p *Package, pkg *types.Package, files []*ast.File, info *types.Info) lower.Source {
	// A //line comment may name a file that does not exist; suppressions and fixes need the real one.
	position := func(pos token.Pos) token.Position { return l.fset.PositionFor(pos, false) }
	return lower.Source{Fset: l.fset, Types: pkg, Files: files, Info: info, Position: position, Own: p.Own}
}

func newInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

// typeCheck checks files, with their bodies if info is set. The packages in loaded must be done.
func (l *Loader) typeCheck(p *Package, pkg *types.Package, files []*ast.File, info *types.Info, loaded []*Package) []types.Error {
	var faults []types.Error
	config := &types.Config{
		GoVersion:        p.GoVersion,
		IgnoreFuncBodies: info == nil,
		FakeImportC:      true,
		Sizes:            types.SizesFor("gc", l.graph.Arch),
		Error:            func(err error) { faults = append(faults, err.(types.Error)) },
		Importer: importer(func(path string) (*types.Package, error) {
			imported := p.Imports[path]
			if imported == nil {
				return nil, errors.New("import cycle, or not a valid import path")
			}
			if u := l.units[imported]; u.types == nil {
				return nil, u.err
			}
			return l.units[imported].types, nil
		}),
	}
	_ = types.NewChecker(config, l.fset, pkg, info).Files(files) // config.Error has every error
	return faults
}
