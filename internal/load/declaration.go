package load

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"github.com/resilvet/resilvet/internal/contain"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/lower"
)

// Type summarises one type of a dependency.
func (l *Loader) Type(p *Package, name string) (summary *ir.Type, status Status) {
	status = l.withObject(p, name, func(obj types.Object, status Status) Status {
		if typeName, ok := obj.(*types.TypeName); ok {
			summary = lower.Type(typeName)
		}
		return status
	})
	return summary, status
}

// Func summarises one function, method or variable of a dependency, reading no other body.
// It does so once among the Loaders that share p.
func (l *Loader) Func(p *Package, name string) (*ir.Func, Status) {
	once, _ := l.units[p].funcs.LoadOrStore(name, sync.OnceValues(func() (*ir.Func, Status) { return l.summarise(p, name) }))
	return once.(func() (*ir.Func, Status))()
}

func (l *Loader) summarise(p *Package, name string) (summary *ir.Func, status Status) {
	status = l.withObject(p, name, func(obj types.Object, status Status) Status {
		switch obj.(type) {
		case *types.Func, *types.Var:
			if lower.Wanted(obj) {
				return l.checkDeclaration(p, name, func(src lower.Source) { summary = lower.Declarations(src)[name] })
			}
		}
		return status
	})
	return summary, status
}

// withObject gives use the object of p that has an ir.Symbol's name, if there is one.
func (l *Loader) withObject(p *Package, name string, use func(types.Object, Status) Status) Status {
	typeName, _, _ := strings.Cut(name, ".")
	holder := l.view(p, names{typeName: true})
	status := holder.status
	if status.Err != nil {
		return status
	}
	if obj := lookup(holder.types, name); obj != nil {
		if err := contain.Panic(func() { status = use(obj, status) }); err != nil {
			status.Err = err
		}
	}
	return status
}

func lookup(pkg *types.Package, name string) types.Object {
	typeName, methodName, isMethod := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(typeName)
	if !isMethod {
		return obj
	}
	if declared, ok := obj.(*types.TypeName); ok {
		if named, ok := declared.Type().(*types.Named); ok {
			for method := range named.Methods() {
				if method.Name() == methodName {
					return method
				}
			}
		}
	}
	return nil
}

// checkDeclaration checks the declaration that has an ir.Symbol's name, with its body, and gives it to visit.
func (l *Loader) checkDeclaration(p *Package, name string, visit func(lower.Source)) Status {
	d := l.units[p].index.find(name)
	file, position, err := d.parse(l.fset, p.Name)
	if err != nil {
		return Status{Err: err}
	}
	decl := file.Decls[0]
	wanted, imports := needs{}, d.file.imports()
	source, _ := d.file.source() // parse has read it
	wanted.scan(source[d.start:d.end], imports, func([]byte) {})
	file.Decls = []ast.Decl{imports.declare(wanted), decl}
	holder := l.view(p, mentions(decl))
	if holder.status.Err != nil {
		return holder.status
	}
	files := []*ast.File{file}
	status := holder.status
	views := l.views(wanted, &status)

	twin, info, typeErrors := checkInTwin(holder.types, decl, func(twin *types.Package, info *types.Info) []types.Error {
		return l.typeCheck(p, twin, files, views, info)
	})
	src := lower.Source{Fset: l.fset, Types: twin, Files: files, Info: info, Position: position}
	if status = l.judge(p, status, nil, typeErrors, src); status.Err == nil {
		if status.partial {
			dropInvalid(files, info, typeErrors)
		}
		visit(src)
	}
	return status
}

// parse returns a file of d alone, with true lines and columns.
func (d *declaration) parse(fset *token.FileSet, packageName string) (*ast.File, func(token.Pos) token.Position, error) {
	source, err := d.file.source()
	if err != nil {
		return nil, nil, err
	}
	if len(source) != d.file.size {
		return nil, nil, fmt.Errorf("%s changed while it was being read", d.file.name)
	}
	before := source[:d.start]
	indent := len(before) - 1 - bytes.LastIndexByte(before, '\n')
	text := fmt.Appendf(nil, "package %s; %s\n%s%s", packageName, d.keyword, bytes.Repeat([]byte(" "), indent), source[d.start:d.end])
	linesLeftOut := bytes.Count(before, []byte("\n")) - 1
	position := func(pos token.Pos) token.Position {
		at := fset.PositionFor(pos, false)
		if at.IsValid() {
			at.Line += linesLeftOut
		}
		return at
	}
	file, err := parser.ParseFile(fset, d.file.name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, fmt.Errorf("%s:%d: the declaration here does not parse", d.file.name, linesLeftOut+2)
	}
	file.GoVersion = d.file.imports().goVersion
	return file, position, nil
}

// mentions returns the names that decl may take from its package or file.
func mentions(decl ast.Decl) names {
	found := names{}
	for node := range ast.Preorder(decl) {
		if ident, ok := node.(*ast.Ident); ok {
			found[ident.Name] = true
		}
	}
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			delete(found, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, name := range decl.Specs[0].(*ast.ValueSpec).Names {
			delete(found, name.Name)
		}
	}
	return found
}
