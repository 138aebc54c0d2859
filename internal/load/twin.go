package load

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// checkInTwin checks one declaration of pkg, with its body, in a twin: a new
// package of the same path that borrows pkg's objects.
// go/types compares unexported names by path, so the twin may use them. In only
// two places does it tell a package from its twin, and both are handled here.
func checkInTwin(pkg *types.Package, decl ast.Decl, check func(*types.Package, *types.Info) []types.Error) (*types.Package, *types.Info, []types.Error) {
	twin, info := types.NewPackage(pkg.Path(), pkg.Name()), newInfo()
	for _, name := range pkg.Scope().Names() {
		twin.Scope().Insert(pkg.Scope().Lookup(name))
	}
	var errs []types.Error
	if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil {
		// A method with no name is checked like any other, but not added to its type.
		name := method.Name.Name
		method.Name.Name = "_"
		errs = check(twin, info)
		method.Name.Name = name
		info.Defs[method.Name] = types.NewFunc(method.Name.Pos(), twin, name, info.Defs[method.Name].Type().(*types.Signature))
	} else {
		errs = check(twin, info)
	}
	unkeyed := func(err types.Error) bool {
		return strings.HasPrefix(err.Msg, "implicit assignment to unexported field")
	}
	if slices.ContainsFunc(errs, unkeyed) && addKeys(decl, info) {
		return checkInTwin(pkg, decl, check)
	}
	twin.SetImports(pkg.Imports())
	return twin, info, slices.DeleteFunc(errs, func(err types.Error) bool {
		// An unused import is a soft error.
		return err.Soft || unkeyed(err) || strings.HasPrefix(err.Msg, "cannot define new methods on non-local type")
	})
}

// addKeys names the fields in the struct literals that do not, and reports whether there were any.
func addKeys(decl ast.Decl, info *types.Info) (added bool) {
	for node := range ast.Preorder(decl) {
		lit, ok := node.(*ast.CompositeLit)
		if !ok {
			continue
		}
		fields := unkeyedFields(lit, info)
		if slices.ContainsFunc(fields, func(field *types.Var) bool { return field.Name() == "_" }) {
			continue
		}
		for i, field := range fields {
			at := lit.Elts[i].Pos()
			lit.Elts[i] = &ast.KeyValueExpr{Key: &ast.Ident{NamePos: at, Name: field.Name()}, Colon: at, Value: lit.Elts[i]}
			added = true
		}
	}
	return added
}

// unkeyedFields returns the fields that a struct literal fills without naming them.
func unkeyedFields(lit *ast.CompositeLit, info *types.Info) []*types.Var {
	t := info.TypeOf(lit)
	if t == nil || len(lit.Elts) == 0 {
		return nil
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	structure, isStruct := t.Underlying().(*types.Struct)
	if _, keyed := lit.Elts[0].(*ast.KeyValueExpr); keyed || !isStruct || structure.NumFields() != len(lit.Elts) {
		return nil
	}
	return slices.Collect(structure.Fields())
}
