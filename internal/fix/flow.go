package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/resilvet/resilvet/internal/source"
)

// place is a node, and then each node around it.
type place []ast.Node

// A judge says whether a value may be used as it is at a place.
type judge func(place) bool

// tracer follows values through the variables, fields, parameters and results of one package.
type tracer struct {
	*site
	// followed holds what is being followed or has passed. Its type decides its judge, so once is enough.
	followed map[types.Object]bool
}

func (s *site) tracer() tracer { return tracer{site: s, followed: map[types.Object]bool{}} }

// everyUse reports whether the value at p stays in sight, and allowed passes each use that does not just hand it on.
func (t tracer) everyUse(p place, allowed judge) bool {
	value, _ := p[0].(ast.Expr)
	switch parent := p[1].(type) {
	case *ast.ParenExpr, *ast.StarExpr, *ast.UnaryExpr:
		return t.everyUse(p[1:], allowed)
	case *ast.ExprStmt, *ast.GoStmt, *ast.DeferStmt, *ast.BinaryExpr:
		return true
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, value)
		return i < 0 || t.everyUseOfTarget(parent.Lhs[i], allowed)
	case *ast.ValueSpec:
		return t.everyUseOfTarget(parent.Names[slices.Index(parent.Values, value)], allowed)
	case *ast.KeyValueExpr:
		field, _ := t.named(parent.Key).(*types.Var)
		return parent.Key == value || field != nil && field.IsField() && t.everyUseOf(field, allowed)
	case *ast.ReturnStmt:
		return parent.Results[0] == value && t.everyCall(p, allowed)
	case *ast.CallExpr:
		callee, i := typeutil.StaticCallee(t.Info, parent), slices.Index(parent.Args, value)
		if callee != nil && callee.Pkg() == t.Types && i >= 0 && !callee.Signature().Variadic() && len(parent.Args) == callee.Signature().Params().Len() {
			return t.everyUseOf(callee.Origin().Signature().Params().At(i), allowed)
		}
	}
	return allowed(p)
}

// everyCall follows the first result of the function around p. A method may be called through an interface, unseen.
func (t tracer) everyCall(p place, allowed judge) bool {
	declared, _ := p[slices.IndexFunc(p, isFunction)].(*ast.FuncDecl)
	return declared != nil && declared.Recv == nil && t.everyMention(t.Info.Defs[declared.Name], func(p place) bool {
		call, ok := p[1].(*ast.CallExpr)
		return ok && call.Fun == p[0] && t.everyUse(p[1:], allowed)
	})
}

func isFunction(node ast.Node) bool {
	switch node.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

func (t tracer) everyUseOfTarget(target ast.Expr, allowed judge) bool {
	return types.ExprString(target) == "_" || t.everyUseOf(t.named(target), allowed)
}

// everyUseOf follows what is put in a variable or field. An embedded field is used without being named.
func (t tracer) everyUseOf(object types.Object, allowed judge) bool {
	v, ok := object.(*types.Var)
	if !ok || v.Embedded() || v.Kind() == types.ResultVar && !t.everyCall(t.placeAt(v.Pos()), allowed) {
		return false
	}
	return t.everyMention(v, func(p place) bool { return t.everyUse(p, allowed) })
}

// everyMention reports whether only this package can name object, and allowed passes each place here that names it.
func (t tracer) everyMention(object types.Object, allowed judge) bool {
	if t.followed[object] {
		return true
	}
	t.followed[object] = true
	handedOut := object.Exported() && t.Types.Name() != "main"
	return object.Pkg() == t.Types && !handedOut && !slices.ContainsFunc(t.mentionsOf(object), func(p place) bool { return !allowed(p) })
}

// mentionsOf returns the expressions that name object, its declaration aside.
func (t tracer) mentionsOf(object types.Object) (all []place) {
	if t.uses == nil {
		t.uses = map[types.Object][]token.Pos{}
		for name := range t.Info.Uses {
			t.uses[t.named(name)] = append(t.uses[t.named(name)], name.Pos())
		}
	}
	for _, pos := range slices.Sorted(slices.Values(t.uses[object])) {
		p := t.placeAt(pos)
		// The loader drops the bodies that use C's types.
		if _, kept := p[0].(*ast.Ident); !kept {
			t.unsure = true
			continue
		}
		if selector, ok := p[1].(*ast.SelectorExpr); ok && selector.Sel == p[0] {
			p = p[1:]
		}
		all = append(all, p)
	}
	return all
}

func (t tracer) placeAt(pos token.Pos) place {
	return source.PathAt(t.Files[slices.IndexFunc(t.Files, func(f *ast.File) bool { return f.FileStart <= pos && pos < f.FileEnd })], pos)
}

// named returns the variable, field or function that expr names, or nil.
func (t tracer) named(expr ast.Expr) types.Object {
	if selector, ok := expr.(*ast.SelectorExpr); ok {
		expr = selector.Sel
	}
	name, ok := expr.(*ast.Ident)
	if !ok {
		return nil
	}
	object := t.Info.ObjectOf(name)
	if v, ok := object.(*types.Var); ok {
		return v.Origin()
	}
	return object
}
