package fix

import (
	"cmp"
	"go/ast"
	"go/format"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"
)

// site is the place of one repair, and the edits made for it so far.
type site struct {
	*Package
	file   *ast.File
	tokens *token.File
	pos    token.Pos
	// path runs from the innermost node at pos out to the file.
	path  []ast.Node
	scope *types.Scope

	edits []analysis.TextEdit
	// imported holds the names of the imports that edits add, by path.
	imported map[string]string
	// unsure is set by a helper that could not do its part; the fix is then dropped.
	unsure bool
}

func (s *site) insert(at token.Pos, text string) { s.span(at, at, text) }

func (s *site) span(from, to token.Pos, text string) {
	s.edits = append(s.edits, analysis.TextEdit{Pos: from, End: to, NewText: []byte(text)})
	// An edit must not swallow what someone wrote down.
	s.unsure = s.unsure || slices.ContainsFunc(s.file.Comments, func(c *ast.CommentGroup) bool { return from <= c.Pos() && c.Pos() < to })
}

// enclosing returns the innermost node of type N around the site.
func enclosing[N ast.Node](s *site) (node N, found bool) {
	for _, n := range s.path {
		if node, found = n.(N); found {
			break
		}
	}
	return node, found
}

func (s *site) parent(node ast.Node) ast.Node {
	if i := slices.Index(s.path, node); i >= 0 && i+1 < len(s.path) {
		return s.path[i+1]
	}
	return nil
}

// call returns the call that opens at the site, and the full name of what it calls.
// It leaves out calls such as f(g()), whose arguments cannot be told apart.
func (s *site) call() (*ast.CallExpr, string) {
	call, ok := enclosing[*ast.CallExpr](s)
	if !ok || call.Lparen != s.pos {
		return nil, ""
	}
	if len(call.Args) == 1 {
		if _, spread := s.Info.TypeOf(call.Args[0]).(*types.Tuple); spread {
			return nil, ""
		}
	}
	return call, s.callee(call)
}

func (s *site) callee(call *ast.CallExpr) string {
	switch callee := typeutil.Callee(s.Info, call).(type) {
	case *types.Func:
		return callee.FullName()
	case *types.Builtin:
		return callee.Name()
	}
	return ""
}

// function returns the innermost function around the site.
func (s *site) function() (*types.Signature, *ast.BlockStmt) {
	for _, node := range s.path {
		switch node := node.(type) {
		case *ast.FuncLit:
			signature, _ := s.Info.TypeOf(node).(*types.Signature)
			return signature, node.Body
		case *ast.FuncDecl:
			signature, _ := s.Info.TypeOf(node.Name).(*types.Signature)
			return signature, node.Body
		}
	}
	return nil, nil
}

func (p *Package) scopeAt(path []ast.Node, pos token.Pos) *types.Scope {
	// From the package, the search would pass every function of the file.
	outer := p.Types.Scope()
	if declared, ok := path[max(len(path)-2, 0)].(*ast.FuncDecl); ok {
		outer = p.Info.Defs[declared.Name].(*types.Func).Scope()
	}
	return cmp.Or(outer.Innermost(pos), p.Types.Scope())
}

// lookup returns what a name means at the site, or nil.
func (s *site) lookup(name string) types.Object {
	_, object := s.scope.LookupParent(name, s.pos)
	return object
}

// builtin returns a predeclared name, which the code may have given another meaning.
func (s *site) builtin(name string) string {
	s.unsure = s.unsure || s.lookup(name) != types.Universe.Lookup(name)
	return name
}

// allows reports whether the file may use what a Go release added.
func (s *site) allows(release string) bool {
	stated := s.Info.FileVersions[s.file]
	return stated == "" || version.Compare(stated, release) >= 0
}

func (s *site) line(pos token.Pos) int { return s.tokens.PositionFor(pos, false).Line }

// indent is the indentation of a line that starts at pos.
func (s *site) indent(pos token.Pos) string {
	return strings.Repeat("\t", s.tokens.PositionFor(pos, false).Column-1)
}

func (s *site) render(node ast.Node) string {
	var text strings.Builder
	s.unsure = format.Node(&text, s.Fset, node) != nil || s.unsure
	return text.String()
}

// isType reports whether t is the type with a full name such as "net/http.Client".
func isType(t types.Type, name string) bool {
	return t != nil && types.TypeString(types.Unalias(t), nil) == name
}

// contains reports whether root holds a node that matches, outside any function literal.
func contains(root ast.Node, matches func(ast.Node) bool) (found bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		found = found || node != nil && matches(node)
		_, nested := node.(*ast.FuncLit)
		return !found && !nested
	})
	return found
}

// mentions reports whether root refers to object.
func (s *site) mentions(root ast.Node, object types.Object) bool {
	for node := range ast.Preorder(root) {
		if id, ok := node.(*ast.Ident); ok && s.Info.Uses[id] == object {
			return true
		}
	}
	return false
}
