package fix

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// onlyBrief reports whether the client built at p sends only what is already in
// memory, and reads each answer into memory or not at all.
func (t tracer) onlyBrief(p place) bool {
	if name, ok := p[0].(*ast.Ident); ok {
		return t.everyUseOf(t.named(name), t.briefCall)
	}
	return t.everyUse(p, t.briefCall)
}

// selection returns the name that is selected from the value at p, and the call of it, if there is one.
func selection(p place) (name string, call *ast.CallExpr) {
	selector, ok := p[1].(*ast.SelectorExpr)
	if !ok {
		return "", nil
	}
	if call, ok := p[2].(*ast.CallExpr); ok && call.Fun == selector {
		return selector.Sel.Name, call
	}
	return selector.Sel.Name, nil
}

// briefCall judges a use of a client.
func (t tracer) briefCall(p place) bool {
	name, call := selection(p)
	switch name {
	case "Transport", "Jar", "CheckRedirect", "Timeout", "CloseIdleConnections":
		return true
	case "Get", "Head", "PostForm", "Post", "Do":
		sendsLittle := call != nil && (name != "Post" && name != "Do" || t.inMemory(call.Args[len(call.Args)-1]))
		return sendsLittle && t.everyUse(p[2:], t.briefAnswer)
	}
	return false
}

// briefAnswer judges a use of a response.
func (t tracer) briefAnswer(p place) bool {
	name, _ := selection(p)
	if name == "Body" {
		return t.everyUse(p[1:], t.briefRead)
	}
	return name != "" && name != "Write"
}

// briefRead judges a use of a response's body.
func (t tracer) briefRead(p place) bool {
	call, isArgument := p[1].(*ast.CallExpr)
	if !isArgument {
		name, _ := selection(p)
		return name == "Close"
	}
	switch t.callee(call) {
	case "io.ReadAll", "io/ioutil.ReadAll":
		return true
	case "io.LimitReader":
		return t.everyUse(p[1:], t.briefRead)
	case "io.Copy":
		return isVariable(t.named(call.Args[0]), "io", "Discard")
	case "encoding/json.NewDecoder", "encoding/xml.NewDecoder":
		// A decoder that is kept may be reading a stream of values.
		name, _ := selection(p[1:])
		return name == "Decode"
	}
	return false
}

func isVariable(object types.Object, pkg, name string) bool {
	return object != nil && object.Pkg() != nil && object.Pkg().Path() == pkg && object.Name() == name
}

// inMemory reports whether expr is a body with nothing left to produce, or a request with such a body.
func (t tracer) inMemory(expr ast.Expr) bool {
	typ := t.Info.TypeOf(expr)
	if t.Info.Types[expr].IsNil() || isVariable(t.named(expr), "net/http", "NoBody") ||
		isType(typ, "*bytes.Buffer") || isType(typ, "*bytes.Reader") || isType(typ, "*strings.Reader") {
		return true
	}
	switch expr := expr.(type) {
	case *ast.CallExpr:
		switch t.callee(expr) {
		case "net/http.NewRequest", "net/http.NewRequestWithContext":
			return t.inMemory(expr.Args[len(expr.Args)-1])
		case "(*net/http.Request).WithContext":
			method, ok := expr.Fun.(*ast.SelectorExpr)
			return ok && t.inMemory(method.X)
		}
	case *ast.Ident:
		v, ok := t.named(expr).(*types.Var)
		return ok && v.Kind() == types.LocalVar && t.everyMention(v, t.keepsInMemory) && t.keepsInMemory(t.placeAt(v.Pos()))
	}
	return false
}

// keepsInMemory judges a mention of a variable that holds a request or its body.
func (t tracer) keepsInMemory(p place) bool {
	switch parent := p[1].(type) {
	case *ast.AssignStmt:
		i := slices.Index(parent.Lhs, p[0].(ast.Expr))
		return i >= 0 && i < len(parent.Rhs) && t.inMemory(parent.Rhs[i])
	case *ast.ValueSpec:
		return !slices.ContainsFunc(parent.Values, func(value ast.Expr) bool { return !t.inMemory(value) })
	}
	return t.everyUse(p, t.leavesBody)
}

// leavesBody judges a use of a request or its body. Code out of sight could give the request another.
func (t tracer) leavesBody(p place) bool {
	if call, ok := p[1].(*ast.CallExpr); ok {
		callee := t.callee(call)
		return strings.Contains(callee, "net/http.") || strings.HasSuffix(callee, ").Do")
	}
	name, _ := selection(p)
	return name != "" && name != "Body"
}
