package load

import (
	"go/ast"
	"go/types"
	"slices"
)

// dropInvalid removes the function bodies and initialisers that touch an invalid
// type, which is what C's types are without cgo. The SSA builder would panic on them.
func dropInvalid(files []*ast.File, info *types.Info, errs []types.Error) {
	broken := func(node ast.Node) bool {
		inside := func(err types.Error) bool { return node.Pos() <= err.Pos && err.Pos < node.End() }
		return slices.ContainsFunc(errs, inside) || touchesInvalid(node, info)
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && broken(fn) {
				fn.Body = nil
			}
		}
	}
	info.InitOrder = slices.DeleteFunc(info.InitOrder, func(init *types.Initializer) bool {
		return broken(init.Rhs) || slices.ContainsFunc(init.Lhs, func(v *types.Var) bool { return invalid(v.Type(), true) })
	})
}

func touchesInvalid(root ast.Node, info *types.Info) bool {
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.Ident:
			switch obj := info.ObjectOf(node).(type) {
			case *types.Var, *types.Const, *types.TypeName, *types.Func:
				if invalid(obj.Type(), true) {
					return true
				}
			}
		case *ast.SelectorExpr:
			if info.Uses[node.Sel] == nil {
				return true
			}
		case *ast.CallExpr:
			if invalid(info.TypeOf(node), true) {
				return true
			}
		case *ast.CompositeLit:
			if invalid(info.TypeOf(node), true) || fillsInvalidField(node, info) {
				return true
			}
		}
	}
	return false
}

// fillsInvalidField finds the one use of a field that does not name it.
func fillsInvalidField(lit *ast.CompositeLit, info *types.Info) bool {
	t := info.TypeOf(lit).Underlying()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem().Underlying()
	}
	fields, ok := t.(*types.Struct)
	if !ok {
		return false
	}
	for i, element := range lit.Elts {
		if _, keyed := element.(*ast.KeyValueExpr); !keyed && invalid(fields.Field(i).Type(), true) {
			return true
		}
	}
	return false
}

// invalid reports whether t, or a type got from it without naming a field, is
// invalid. It looks behind one type name if unfold is set.
func invalid(t types.Type, unfold bool) bool {
	switch t := types.Unalias(t).(type) {
	case nil:
		return true
	case *types.Basic:
		return t.Kind() == types.Invalid
	case *types.Named:
		return t.Underlying() == types.Typ[types.Invalid] || unfold && invalid(t.Underlying(), false)
	case *types.Map:
		return invalid(t.Key(), unfold) || invalid(t.Elem(), unfold)
	case *types.Array:
		return t.Len() < 0 || invalid(t.Elem(), unfold)
	case interface{ Elem() types.Type }:
		return invalid(t.Elem(), unfold)
	case *types.Signature:
		return invalid(t.Params(), unfold) || invalid(t.Results(), unfold)
	case *types.Tuple:
		for v := range t.Variables() {
			if invalid(v.Type(), unfold) {
				return true
			}
		}
	}
	return false
}
