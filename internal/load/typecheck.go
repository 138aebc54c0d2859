package load

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"

	"github.com/resilvet/resilvet/internal/lower"
)

// checkSource checks p's files as they are written, with their bodies if there is a visit.
func (l *Loader) checkSource(p *Package, publish func(*types.Package, Status), visit func(lower.Source)) {
	// While imports load, a package waits as text, which is far smaller than syntax.
	texts := map[string][]byte{}
	wanted := needs{}
	var readErrors []error
	l.work(func() {
		for _, imported := range p.Imports {
			wanted[imported] = nil
		}
		for _, name := range p.Files {
			text, err := l.read(p.Filename(name))
			if err != nil {
				readErrors = append(readErrors, err)
				continue
			}
			texts[name] = text
			wanted.scan(text, p.importsOf(text), func([]byte) {})
		}
	})
	var status Status
	imports := l.views(wanted, &status)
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
		for _, name := range p.Files {
			if text, ok := texts[name]; ok {
				file, err := parser.ParseFile(l.fset, p.Filename(name), text, mode)
				if files = append(files, file); err != nil {
					readErrors = append(readErrors, err)
				}
			}
		}
		var info *types.Info
		if visit != nil {
			info = newInfo()
		}
		pkg := types.NewPackage(p.Path, p.Name)
		typeErrors := l.typeCheck(p, pkg, files, imports, info)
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

// typeCheck checks files, with their bodies if info is set.
func (l *Loader) typeCheck(p *Package, pkg *types.Package, files []*ast.File, imports map[*Package]view, info *types.Info) []types.Error {
	var faults []types.Error
	config := &types.Config{
		IgnoreFuncBodies: info == nil,
		FakeImportC:      true,
		Sizes:            types.SizesFor("gc", l.graph.Arch),
		Error:            func(err error) { faults = append(faults, err.(types.Error)) },
		Importer: importer(func(path string) (*types.Package, error) {
			imported, ok := imports[p.Imports[path]]
			if !ok {
				return nil, errors.New("import cycle, or not an import path")
			}
			if imported.types == nil {
				return nil, imported.status.Err
			}
			return imported.types, nil
		}),
	}
	// Declarations are checked without their file's go:build line, which may raise the version.
	if info != nil {
		config.GoVersion = p.GoVersion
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
