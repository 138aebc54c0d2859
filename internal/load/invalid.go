package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/lower"
)

// followsFromInvalid reports whether err may be only the effect of a type that
// cgo would supply, or that a broken import lacks.
func followsFromInvalid(err types.Error, src lower.Source) bool {
	switch {
	case strings.HasPrefix(err.Msg, "undefined: _Ctype_"):
		return true // cgo declares these, and a package's other files may name them
	case strings.HasPrefix(err.Msg, "undefined: ") || strings.HasPrefix(err.Msg, "could not import "):
		return false
	case !src.Own || src.Info == nil || strings.Contains(err.Msg, "invalid type") || strings.Contains(err.Msg, "invalid operand") || strings.Contains(err.Msg, "(constant unknown "):
		return true
	}
	for _, file := range src.Files {
		for _, decl := range file.Decls {
			if within(decl, err.Pos) {
				return usesInvalidDeclaration(decl, src.Info)
			}
		}
	}
	return false
}

func within(node ast.Node, pos token.Pos) bool { return node.Pos() <= pos && pos < node.End() }

// usesInvalidDeclaration is narrower than touchesInvalid: an error within root cannot make it true.
func usesInvalidDeclaration(root ast.Node, info *types.Info) bool {
	for node := range ast.Preorder(root) {
		switch node := node.(type) {
		case *ast.Ident:
			switch obj := info.Uses[node].(type) {
			case *types.PkgName:
				if obj.Imported().Path() == "C" {
					return true
				}
			case *types.Var, *types.Const, *types.TypeName, *types.Func:
				if !within(root, obj.Pos()) && invalid(obj.Type(), true) {
					return true
				}
			}
		case *ast.CompositeLit:
			if slices.ContainsFunc(unkeyedFields(node, info), invalidVar) {
				return true
			}
		}
	}
	return false
}

// dropInvalid removes the function bodies and initialisers that touch an invalid
// type, which is what C's types are without cgo. The SSA builder would panic on them.
func dropInvalid(files []*ast.File, info *types.Info, errs []types.Error) {
	broken := func(node ast.Node) bool {
		inside := func(err types.Error) bool { return within(node, err.Pos) }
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
		return broken(init.Rhs) || slices.ContainsFunc(init.Lhs, invalidVar)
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
			if invalid(info.TypeOf(node), true) || slices.ContainsFunc(unkeyedFields(node, info), invalidVar) {
				return true
			}
		}
	}
	return false
}

func invalidVar(v *types.Var) bool { return invalid(v.Type(), true) }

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
