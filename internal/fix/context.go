package fix

import (
	"go/ast"
	"go/types"
	"slices"
)

const contextType = "context.Context"

// context returns an expression for the one context that governs the site, or "".
func (s *site) context() string {
	contexts := s.variables(contextType)
	if len(contexts) == 0 {
		// A request speaks for the work at hand only in a handler.
		if requests := s.variables("*net/http.Request"); len(requests) > 0 && len(s.variables("net/http.ResponseWriter")) > 0 && requests[0].Kind() == types.ParamVar {
			return requests[0].Name() + ".Context()"
		}
		return ""
	}
	latest := contexts[len(contexts)-1]
	if latest.Kind() == types.ParamVar {
		// Of two parameters of one function, neither is the more likely.
		if len(contexts) > 1 && contexts[len(contexts)-2].Parent() == latest.Parent() {
			return ""
		}
	} else if made := s.definition(latest); made == nil || len(contexts) > 1 && !s.mentions(made, contexts[len(contexts)-2]) {
		return ""
	}
	if s.cancelledEarly() {
		return ""
	}
	return latest.Name()
}

// retriedRequestContext returns the context of the request that a transport or
// a retry helper is given, where the function has no other, or "".
func (s *site) retriedRequestContext() string {
	requests := s.variables("*net/http.Request")
	if len(requests) == 0 || len(s.variables(contextType)) > 0 || requests[0].Kind() != types.ParamVar ||
		len(requests) > 1 && requests[1].Kind() == types.ParamVar {
		return ""
	}
	return requests[0].Name() + ".Context()"
}

// variables returns the local variables of a type that the site can name, in order of declaration.
func (s *site) variables(typeName string) []*types.Var {
	var found []*types.Var
	for scope := s.scope; scope != nil && scope != s.Types.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if v, ok := scope.Lookup(name).(*types.Var); ok && isType(v.Type(), typeName) && s.lookup(name) == v {
				found = append(found, v)
			}
		}
	}
	slices.SortFunc(found, func(a, b *types.Var) int { return int(a.Pos() - b.Pos()) })
	return found
}

// definition returns the := statement that declares v, or nil.
func (s *site) definition(v *types.Var) *ast.AssignStmt {
	for node := range ast.Preorder(s.declaration()) {
		if statement, ok := node.(*ast.AssignStmt); ok && statement.Pos() <= v.Pos() && v.Pos() < statement.TokPos {
			return statement
		}
	}
	return nil
}

// declaration is the top-level declaration around the site.
func (s *site) declaration() ast.Node { return s.path[max(len(s.path)-2, 0)] }

// cancelledEarly reports whether a cancel function may have run by the time the site does.
func (s *site) cancelledEarly() bool {
	if _, detached := enclosing[*ast.GoStmt](s); detached && len(s.variables("context.CancelFunc")) > 0 {
		return true
	}
	return contains(s.declaration(), func(node ast.Node) bool {
		statement, ok := node.(*ast.ExprStmt)
		if !ok || statement.Pos() > s.pos {
			return false
		}
		call, ok := statement.X.(*ast.CallExpr)
		return ok && isType(s.Info.TypeOf(call.Fun), "context.CancelFunc")
	})
}
