package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
)

// Declarations summarises the functions and initialisers of a dependency that
// src.Files declare, as Package would. They may be a small part of the package:
// the rest need only be objects in src.Info.Uses.
func Declarations(src Source) map[string]*ir.Func {
	pkg := &ir.Package{Path: src.Types.Path(), Funcs: map[string]*ir.Func{}}
	newLowerer(src.Position).functions(pkg, src)
	return pkg.Funcs
}

// declareUsed tells program of the functions and variables that src takes from
// other packages. Creating those packages whole would cost a member for every
// declaration of every import, which for a cloud SDK is tens of thousands.
func declareUsed(program *ssa.Program, src Source) {
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	files := map[*types.Package]*ast.File{}
	declared := map[types.Object]bool{}
	for _, obj := range src.Info.Uses {
		pkg := obj.Pkg()
		if pkg == nil || pkg == src.Types || obj.Parent() != pkg.Scope() || declared[obj] {
			continue
		}
		declared[obj] = true
		name := ast.NewIdent(obj.Name())
		var decl ast.Decl
		switch obj.(type) {
		case *types.Func:
			decl = &ast.FuncDecl{Name: name, Type: &ast.FuncType{Params: &ast.FieldList{}}}
		case *types.Var:
			decl = &ast.GenDecl{Tok: token.VAR, Specs: []ast.Spec{&ast.ValueSpec{Names: []*ast.Ident{name}}}}
		default:
			continue
		}
		if files[pkg] == nil {
			files[pkg] = &ast.File{}
		}
		info.Defs[name], files[pkg].Decls = obj, append(files[pkg].Decls, decl)
	}
	for pkg, file := range files {
		program.CreatePackage(pkg, []*ast.File{file}, info, true)
	}
}
