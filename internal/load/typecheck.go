package load

import (
	"bytes"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/resilvet/resilvet/internal/lower"
)

// checkSource checks p's files as they are written, with their bodies if there is a visit.
func (l *Loader) checkSource(p *Package, publish func(*types.Package, Status), visit func(lower.Source)) {
	status := l.await(slices.Collect(maps.Values(p.Imports)))
	l.work(func() {
		if err := l.ctx.Err(); err != nil {
			publish(nil, Status{Err: err})
			return
		}
		mode := parser.SkipObjectResolution
		if p.Own {
			mode |= parser.ParseComments
		}
		var files []*ast.File
		var readErrors []error
		for _, name := range p.Files {
			err := l.withFile(p.Filename(name), func(src []byte, _ *outline) error {
				file, err := parser.ParseFile(l.fset, p.Filename(name), src, mode)
				files = append(files, file)
				return err
			})
			if err != nil {
				readErrors = append(readErrors, err)
			}
		}
		var info *types.Info
		if visit != nil {
			info = newInfo()
		}
		pkg := types.NewPackage(p.Path, p.Name)
		typeErrors := l.typeCheck(p, pkg, files, info)
		src := lower.Source{Fset: l.fset, Types: pkg, Files: files, Info: info, Position: l.position, Own: p.Own}
		status = l.judge(p, status, readErrors, typeErrors, src)
		publish(pkg, status)
		if visit == nil || status.Err != nil {
			return
		}
		if status.partial {
			dropInvalid(files, info, typeErrors)
		}
		visit(src)
	})
}

// position ignores //line comments: they may name a file that does not exist, and suppressions and fixes need the real one.
func (l *Loader) position(pos token.Pos) token.Position { return l.fset.PositionFor(pos, false) }

// checkOutline checks p's declarations. The positions of its errors mean nothing.
func (l *Loader) checkOutline(p *Package) (pkg *types.Package, status Status) {
	// While imports load, a package waits as text, which is far smaller than syntax.
	texts := make([][]byte, len(p.Files))
	needed := map[*Package]bool{}
	l.work(func() {
		for i, name := range p.Files {
			if status.Err = l.withFile(p.Filename(name), func(src []byte, o *outline) error {
				o.scan(src)
				texts[i] = bytes.Clone(o.text)
				header, err := parser.ParseFile(token.NewFileSet(), "", o.text, parser.ImportsOnly|parser.SkipObjectResolution)
				for _, spec := range header.Imports {
					if imported := p.mentioned(spec, func(name string) bool { return qualifies(o.text, name) }); imported != nil {
						needed[imported] = true
					}
				}
				return err
			}); status.Err != nil {
				return
			}
		}
	})
	if status.Err != nil {
		return nil, status
	}
	status = l.await(slices.Collect(maps.Keys(needed)))
	l.work(func() {
		files := make([]*ast.File, len(texts))
		for i, text := range texts {
			if files[i], status.Err = parser.ParseFile(l.fset, p.Filename(p.Files[i]), text, parser.SkipObjectResolution); status.Err != nil {
				return
			}
			p.dropImports(files[i], func(imported *Package) bool { return !needed[imported] })
			if !p.Own {
				dropParameterNames(files[i])
			}
		}
		pkg = types.NewPackage(p.Path, p.Name)
		status = l.judge(p, status, nil, l.typeCheck(p, pkg, files, nil), lower.Source{Position: l.position})
		pkg.SetImports(l.allImports(p, needed))
	})
	return pkg, status
}

// allImports returns what p's source imports, with an empty package for each one that is not loaded.
func (l *Loader) allImports(p *Package, loaded map[*Package]bool) (all []*types.Package) {
	for _, imported := range p.Imports {
		if loaded[imported] && l.units[imported].types != nil {
			all = append(all, l.units[imported].types)
		} else {
			all = append(all, types.NewPackage(imported.Path, imported.Name))
		}
	}
	return all
}

// typeCheck checks files, whose imports must be loaded, with their bodies if info is set.
func (l *Loader) typeCheck(p *Package, pkg *types.Package, files []*ast.File, info *types.Info) []types.Error {
	var faults []types.Error
	config := &types.Config{
		GoVersion:        p.GoVersion,
		IgnoreFuncBodies: info == nil,
		FakeImportC:      true,
		Sizes:            types.SizesFor("gc", l.graph.Arch),
		Error:            func(err error) { faults = append(faults, err.(types.Error)) },
		Importer: importer(func(path string) (*types.Package, error) {
			u := l.units[p.Imports[path]]
			if u == nil {
				return nil, errors.New("import cycle, or not an import path")
			}
			if u.types == nil {
				return nil, u.status.Err
			}
			return u.types, nil
		}),
	}
	_ = types.NewChecker(config, l.fset, pkg, info).Files(files) // config.Error sees every error
	return faults
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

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
