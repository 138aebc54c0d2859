package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// The limits are generous: they end a hang, and should cut no ordinary exchange short.
func (s *site) clientLimit() field { return field{"Timeout", "30 * " + s.time() + ".Second"} }
func (s *site) serverLimit() field { return field{"ReadHeaderTimeout", "10 * " + s.time() + ".Second"} }

type field struct{ name, value string }

func (f field) String() string { return f.name + ": " + f.value }

// clientTimeout declines unless every exchange is seen to be brief, since Timeout also covers sending and reading bodies.
func (s *site) clientTimeout() bool {
	return s.setField("net/http.Client", s.clientLimit()) && s.tracer().onlyBrief(s.path)
}

func (s *site) serverTimeout() bool {
	call, callee := s.call()
	switch callee {
	case "net/http.ListenAndServe", "net/http.ListenAndServeTLS", "net/http.Serve", "net/http.ServeTLS":
		return s.serveThroughServer(call, callee == "net/http.Serve" || callee == "net/http.ServeTLS")
	}
	return s.setField("net/http.Server", s.serverLimit())
}

// serveThroughServer turns http.ListenAndServe and its kin into the same method of a Server.
func (s *site) serveThroughServer(call *ast.CallExpr, takesListener bool) bool {
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	opening := "(&" + s.render(function.X) + ".Server{"
	handler, passed := call.Args[len(call.Args)-1], call.Args[1:len(call.Args)-1]
	if takesListener {
		handler, passed = call.Args[1], slices.Concat(call.Args[:1], call.Args[2:])
	} else {
		opening += "Addr: " + s.render(call.Args[0]) + ", "
	}
	var args []string
	for _, arg := range passed {
		args = append(args, s.render(arg))
	}
	// The handler, which may be long and hold other repairs, stays as it is written.
	s.span(call.Pos(), handler.Pos(), opening+"Handler: ")
	s.span(handler.End(), call.End(), ", "+s.serverLimit().String()+"})."+function.Sel.Name+"("+strings.Join(args, ", ")+")")
	return true
}

// setField gives a field to the struct of the named type that is built at the site.
func (s *site) setField(typeName string, f field) bool {
	built := s.path[0]
	if call, callee := s.call(); callee == "new" {
		built = call
	} else if name, ok := built.(*ast.Ident); ok {
		if spec, ok := s.parent(name).(*ast.ValueSpec); ok && len(spec.Names) == 1 && len(spec.Values) == 0 && isType(s.Info.TypeOf(name), typeName) {
			s.insert(spec.Type.Pos(), "= ")
			s.insert(spec.Type.End(), "{"+f.String()+"}")
			return true
		}
		built = s.assignedValue(name)
	}
	if address, ok := built.(*ast.UnaryExpr); ok {
		built = address.X
	}
	switch built := built.(type) {
	case *ast.CompositeLit:
		t := s.Info.TypeOf(built)
		return (isType(t, typeName) || isType(t, "*"+typeName)) && s.addElement(built, f)
	case *ast.CallExpr:
		if s.callee(built) != "new" || !s.Info.Types[built.Args[0]].IsType() || !isType(s.Info.TypeOf(built.Args[0]), typeName) {
			return false
		}
		s.span(built.Pos(), built.End(), s.asOperand(built, "&"+s.render(built.Args[0])+"{"+f.String()+"}"))
		return true
	}
	return false
}

// asOperand puts the address of a literal in parentheses where it needs them to stand for expr.
func (s *site) asOperand(expr ast.Expr, text string) string {
	if _, selected := s.parent(expr).(*ast.SelectorExpr); selected {
		return "(" + text + ")"
	}
	for _, node := range s.path {
		switch node.(type) {
		case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt:
			return "(" + text + ")" // in a header, its brace would open the body
		case *ast.BlockStmt:
			return text
		}
	}
	return text
}

func (s *site) addElement(literal *ast.CompositeLit, f field) bool {
	end := literal.Lbrace + 1
	for _, element := range literal.Elts {
		pair, keyed := element.(*ast.KeyValueExpr)
		if !keyed || s.render(pair.Key) == f.name {
			return false
		}
		end = pair.End()
	}
	switch {
	case s.line(end) < s.line(literal.Rbrace):
		s.insert(s.tokens.LineStart(s.line(literal.Rbrace)), s.indent(literal.Rbrace)+"\t"+f.String()+",\n")
	case len(literal.Elts) > 0:
		s.insert(end, ", "+f.String())
	default:
		s.insert(end, f.String())
	}
	return true
}

// assignedValue returns what an assignment or declaration gives to target, or nil.
func (s *site) assignedValue(target ast.Expr) ast.Expr {
	if selector, ok := s.parent(target).(*ast.SelectorExpr); ok && selector.Sel == target {
		target = selector
	}
	switch statement := s.parent(target).(type) {
	case *ast.AssignStmt:
		plain := statement.Tok == token.ASSIGN || statement.Tok == token.DEFINE
		if i := slices.Index(statement.Lhs, target); i >= 0 && plain && len(statement.Lhs) == len(statement.Rhs) {
			return statement.Rhs[i]
		}
	case *ast.ValueSpec:
		name, _ := target.(*ast.Ident)
		if i := slices.Index(statement.Names, name); i >= 0 && len(statement.Names) == len(statement.Values) {
			return statement.Values[i]
		}
	}
	return nil
}
