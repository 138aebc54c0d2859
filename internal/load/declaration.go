package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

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
func (l *Loader) Func(p *Package, name string) (summary *ir.Func, status Status) {
	status = l.withObject(p, name, func(obj types.Object, status Status) Status {
		switch obj.(type) {
		case *types.Func, *types.Var:
			if lower.Wanted(obj) {
				return l.checkDeclaration(p, obj, func(src lower.Source) { summary = lower.Declarations(src)[name] })
			}
		}
		return status
	})
	return summary, status
}

// withObject gives use the object of p that has an ir.Symbol's name, if there is one.
func (l *Loader) withObject(p *Package, name string, use func(types.Object, Status) Status) Status {
	status := l.Load(p)
	if status.Err != nil {
		return status
	}
	if obj := lookup(l.units[p].types, name); obj != nil {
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

// checkDeclaration checks the declaration of obj, with its body, and gives it to visit.
func (l *Loader) checkDeclaration(p *Package, obj types.Object, visit func(lower.Source)) Status {
	at := l.position(obj.Pos())
	index := l.index(at.Filename)
	if index.err != nil {
		return Status{Err: index.err}
	}
	if l.units[p].outlined {
		at.Offset = index.outline.sourceOffset(at.Offset)
	}
	file, position, err := index.parse(l.fset, at.Filename, p.Name, at.Offset)
	if err != nil {
		return Status{Err: err}
	}
	decl := file.Decls[0]
	mentioned := mentions(decl)
	needed := []*Package{p}
	imports := &ast.GenDecl{Tok: token.IMPORT}
	for _, spec := range index.imports {
		imported := p.mentioned(spec, func(name string) bool { return mentioned[name] })
		if imported != nil {
			needed = append(needed, imported)
		}
		if imported != nil || p.imported(spec) == nil {
			imports.Specs = append(imports.Specs, spec)
		}
	}
	file.Decls = []ast.Decl{imports, decl}
	files, status := []*ast.File{file}, l.await(needed)

	twin, info, typeErrors := checkInTwin(obj.Pkg(), decl, mentioned, func(twin *types.Package, info *types.Info) []types.Error {
		return l.typeCheck(p, twin, files, info)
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

// mentions returns the names that decl may take from its package or file.
func mentions(decl ast.Decl) map[string]bool {
	names := map[string]bool{}
	for node := range ast.Preorder(decl) {
		if ident, ok := node.(*ast.Ident); ok {
			names[ident.Name] = true
		}
	}
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			delete(names, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, name := range decl.Specs[0].(*ast.ValueSpec).Names {
			delete(names, name.Name)
		}
	}
	return names
}
