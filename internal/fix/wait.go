package fix

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// addJitter lengthens a wait by a random share, so that it never undercuts a
// Retry-After. Scaling reads the duration once and, unlike rand.N, cannot panic.
func (s *site) addJitter() bool {
	call, callee := s.call()
	if callee != "time.Sleep" && callee != "time.After" && callee != "time.NewTimer" {
		return false
	}
	wait := call.Args[0]
	if contains(wait, func(node ast.Node) bool {
		inner, ok := node.(*ast.CallExpr)
		return ok && strings.HasPrefix(s.callee(inner), "math/rand")
	}) {
		return false // jitter that does nothing needs mending, not more of it
	}
	s.insert(wait.Pos(), s.time()+".Duration("+s.builtin("float64")+"(")
	s.insert(wait.End(), ") * (1 + "+s.random()+".Float64()/2))")
	return true
}

func (s *site) random() string {
	if name := s.visibleImport("math/rand"); name != "" {
		return name
	}
	if s.allows("go1.22") {
		return s.use("math/rand/v2", "rand", "mathrand")
	}
	return s.use("math/rand", "rand", "mathrand")
}

// cancellableWait turns time.Sleep into a select that also watches the context.
func (s *site) cancellableWait() bool {
	call, callee := s.call()
	if callee != "time.Sleep" {
		return false
	}
	statement, ok := s.parent(call).(*ast.ExprStmt)
	if !ok || !s.standsAlone(statement) || !s.mayReturn() {
		return false
	}
	ctx := cmp.Or(s.context(), s.retriedRequestContext())
	results, ok := s.failureResults(ctx + ".Err()")
	if ctx == "" || !ok {
		return false
	}
	indent := s.indent(statement.Pos())
	s.span(call.Pos(), call.Lparen, fmt.Sprintf("select {\n%[1]scase <-%[2]s.Done():\n%[1]s\t%[3]s\n%[1]scase <-%[4]s.After",
		indent, ctx, strings.TrimSpace("return "+results), s.time()))
	s.insert(call.End(), ":\n"+indent+"}")
	return true
}

// standsAlone reports whether statement is in a list of statements, where others can join it.
func (s *site) standsAlone(statement ast.Stmt) bool {
	return slices.Contains(s.siblings(statement), statement)
}

func (s *site) siblings(statement ast.Stmt) []ast.Stmt {
	switch parent := s.parent(statement).(type) {
	case *ast.BlockStmt:
		return parent.List
	case *ast.CaseClause:
		return parent.Body
	case *ast.CommClause:
		return parent.Body
	}
	return nil
}

// isFollowed reports whether node is a statement with another after it.
func (s *site) isFollowed(node ast.Node) bool {
	statement, ok := node.(ast.Stmt)
	if !ok {
		return false
	}
	siblings := s.siblings(statement)
	return slices.Contains(siblings, statement) && siblings[len(siblings)-1] != statement
}

// mayReturn reports whether leaving the function from the site skips nothing:
// the loop around it already returns, and nothing is unlocked by hand.
func (s *site) mayReturn() bool {
	signature, body := s.function()
	if body == nil {
		return false
	}
	unlocks := contains(body, func(node ast.Node) bool {
		statement, ok := node.(*ast.ExprStmt)
		if !ok {
			return false
		}
		call, ok := statement.X.(*ast.CallExpr)
		return ok && (strings.HasSuffix(s.callee(call), "Unlock") || s.callee(call) == "(*sync.WaitGroup).Done")
	})
	within := s.path[:slices.Index(s.path, ast.Node(body))]
	for i, node := range within {
		switch node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			// With no result, only what follows the loop tells of the failure: a handler that skipped it would answer 200.
			if signature.Results().Len() == 0 && slices.ContainsFunc(within[i:], s.isFollowed) {
				return false
			}
			return !unlocks && contains(node, func(node ast.Node) bool { _, ok := node.(*ast.ReturnStmt); return ok })
		}
	}
	return false
}

// failureResults spells the results with which the site's function fails with err.
func (s *site) failureResults(err string) (string, bool) {
	signature, _ := s.function()
	if signature == nil {
		return "", false
	}
	results := slices.Collect(signature.Results().Variables())
	if len(results) == 0 {
		return "", true
	}
	var values []string
	for _, result := range results[:len(results)-1] {
		values = append(values, s.zero(result.Type()))
	}
	return strings.Join(append(values, err), ", "), isType(results[len(results)-1].Type(), "error")
}

func (s *site) zero(t types.Type) string {
	if _, generic := types.Unalias(t).(*types.TypeParam); generic {
		return "*" + s.builtin("new") + "(" + s.typeName(t) + ")"
	}
	switch under := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return s.typeName(t) + "{}"
	case *types.Basic:
		switch {
		case under.Info()&types.IsString != 0:
			return `""`
		case under.Info()&types.IsBoolean != 0:
			return s.builtin("false")
		case under.Info()&types.IsNumeric != 0:
			return "0"
		}
	}
	return s.builtin("nil")
}

// typeName spells a named type as the site sees it.
func (s *site) typeName(t types.Type) string {
	named, ok := t.(interface{ Obj() *types.TypeName })
	generic, _ := t.(interface{ TypeArgs() *types.TypeList })
	if ok && (generic == nil || generic.TypeArgs().Len() == 0) {
		object := named.Obj()
		if s.lookup(object.Name()) == object {
			return object.Name()
		}
		if name := s.visibleImport(object.Pkg().Path()); name != "" && object.Exported() {
			return name + "." + object.Name()
		}
	}
	s.unsure = true
	return ""
}
