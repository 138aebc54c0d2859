package fix

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// passContext makes a call carry the context at hand.
func (s *site) passContext() bool {
	call, callee := s.call()
	if call == nil || s.outlivesContext() {
		return false
	}
	ctx := s.context()
	if ctx == "" {
		return false
	}
	for _, arg := range call.Args {
		if isType(s.Info.TypeOf(arg), contextType) {
			return s.replaceBackground(arg, ctx)
		}
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	switch callee {
	case "net/http.NewRequest":
		s.span(function.Sel.Pos(), call.Lparen+1, "NewRequestWithContext("+ctx+", ")
		return s.allows("go1.13")
	case "(*net/http.Client).Do":
		request, named := call.Args[0].(*ast.Ident)
		s.insert(call.Args[0].End(), ".WithContext("+ctx+")")
		return named && request.Name != "nil"
	case "net/http.Get", "net/http.Head", "net/http.Post":
		return s.expandShorthand(call, function, s.render(function.X)+".DefaultClient", ctx)
	case "(*net/http.Client).Get", "(*net/http.Client).Head", "(*net/http.Client).Post":
		// A struct that embeds the client may have a Do of its own.
		return len(s.Info.Selections[function].Index()) == 1 && s.expandShorthand(call, function, s.render(function.X), ctx)
	}
	return s.callContextTwin(call, function, ctx)
}

// outlivesContext reports whether the function hands out something that is
// still to be read after its own deferred cancel has run.
func (s *site) outlivesContext() bool {
	signature, _ := s.function()
	if signature == nil {
		return true
	}
	return len(s.variables("context.CancelFunc")) > 0 && slices.ContainsFunc(slices.Collect(signature.Results().Variables()), func(result *types.Var) bool {
		return slices.ContainsFunc([]string{"Body", "Read", "Close", "Scan", "Commit", "Recv"}, func(name string) bool {
			member, _, _ := types.LookupFieldOrMethod(result.Type(), true, nil, name)
			return member != nil
		})
	})
}

func (s *site) replaceBackground(arg ast.Expr, ctx string) bool {
	call, ok := arg.(*ast.CallExpr)
	if !ok || s.callee(call) != "context.Background" && s.callee(call) != "context.TODO" {
		return false
	}
	s.span(arg.Pos(), arg.End(), ctx)
	// The import must keep a use that no repair takes away.
	for node := range ast.Preorder(s.file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Name != "Background" && selector.Sel.Name != "TODO" {
			qualifier, _ := selector.X.(*ast.Ident)
			if name, ok := s.Info.Uses[qualifier].(*types.PkgName); ok && name.Imported().Path() == "context" {
				return true
			}
		}
	}
	return false
}

// callContextTwin turns db.Query(q) into db.QueryContext(ctx, q), where the two differ in nothing else.
func (s *site) callContextTwin(call *ast.CallExpr, function *ast.SelectorExpr, ctx string) bool {
	selection := s.Info.Selections[function]
	if selection == nil || selection.Kind() != types.MethodVal {
		return false
	}
	name := function.Sel.Name + "Context"
	member, _, _ := types.LookupFieldOrMethod(selection.Recv(), s.Info.Types[function.X].Addressable(), s.Types, name)
	twin, ok := member.(*types.Func)
	if !ok {
		return false
	}
	with := twin.Signature()
	params := slices.Collect(with.Params().Variables())
	if len(params) == 0 || !isType(params[0].Type(), contextType) || with.Variadic() && len(params) == 1 ||
		!types.Identical(selection.Type(), types.NewSignatureType(nil, nil, nil, types.NewTuple(params[1:]...), with.Results(), with.Variadic())) {
		return false
	}
	if len(call.Args) > 0 {
		ctx += ", "
	}
	s.span(function.Sel.Pos(), call.Lparen+1, name+"("+ctx)
	return true
}

// expandShorthand rewrites
//
//	resp, err := client.Get(url)
//	if err != nil { return ... }
//
// to build its request first, handling that step's error in the same way.
func (s *site) expandShorthand(call *ast.CallExpr, function *ast.SelectorExpr, client, ctx string) bool {
	statement, ok := s.parent(call).(*ast.AssignStmt)
	http := s.visibleImport("net/http")
	if !ok || statement.Tok != token.DEFINE || len(statement.Lhs) != 2 || http == "" || !s.allows("go1.13") {
		return false
	}
	response, failure := statement.Lhs[0].(*ast.Ident), statement.Lhs[1].(*ast.Ident)
	check := s.errorCheck(statement, failure)
	// With err declared a line earlier, the response must be what makes := legal.
	declared := s.Info.Defs[response]
	if check == nil || declared == nil || response.Name == "_" || s.mentions(check, declared) {
		return false
	}
	request := s.freshName("req", response.Name+"Req")
	indent := "\n" + s.indent(statement.Pos())
	body, header := s.builtin("nil"), ""
	if function.Sel.Name == "Post" {
		body, header = s.render(call.Args[2]), fmt.Sprintf("%s%s.Header.Set(\"Content-Type\", %s)", indent, request, s.render(call.Args[1]))
	}
	handling := s.render(check)
	s.span(statement.Pos(), statement.End(),
		fmt.Sprintf("%s, %s := %s.NewRequestWithContext(%s, %[3]s.Method%[5]s, %s, %s)", request, failure.Name, http, ctx, function.Sel.Name, s.render(call.Args[0]), body)+
			indent+strings.ReplaceAll(handling, "\n", indent)+header+
			fmt.Sprintf("%s%s, %s := %s.Do(%s)", indent, response.Name, failure.Name, client, request))
	return !strings.Contains(handling, "`") // indenting would change a raw string
}

// errorCheck returns the plain "if err != nil" that follows statement and ends in a return, or nil.
func (s *site) errorCheck(statement ast.Stmt, failure *ast.Ident) *ast.IfStmt {
	siblings := s.siblings(statement)
	i := slices.Index(siblings, statement)
	if i < 0 || i+1 == len(siblings) {
		return nil
	}
	check, ok := siblings[i+1].(*ast.IfStmt)
	if !ok || check.Init != nil || check.Else != nil || s.render(check.Cond) != failure.Name+" != nil" || len(check.Body.List) == 0 {
		return nil
	}
	if _, returns := check.Body.List[len(check.Body.List)-1].(*ast.ReturnStmt); !returns {
		return nil
	}
	return check
}

// freshName returns a name that the declaration around the site does not use. Only its
// first HTTP call may take usual, so that two repairs never choose alike.
func (s *site) freshName(usual, own string) string {
	taken := map[string]bool{}
	for node := range ast.Preorder(s.declaration()) {
		switch node := node.(type) {
		case *ast.Ident:
			taken[node.Name] = true
		case *ast.CallExpr:
			results, ok := s.Info.TypeOf(node).(*types.Tuple)
			if ok && node.Lparen < s.pos && results.Len() == 2 && isType(results.At(0).Type(), "*net/http.Response") {
				taken[usual] = true
			}
		}
	}
	if !taken[usual] {
		return usual
	}
	s.unsure = s.unsure || taken[own]
	return own
}
