package analysistest

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"
)

// A rewrite changes a program and keeps its meaning. It reports false if it finds nothing to change.
type rewrite struct {
	name  string
	apply func(*draft) bool
}

var rewrites = []rewrite{
	{"rename", rename},
	{"extract", extractHelper},
	{"closure", wrapInClosure},
	{"method", wrapInMethod},
	{"loop", reshapeLoop},
	{"move", moveToPackage},
}

// draft is a type-checked package of one file, and the edits that a rewrite asks for.
type draft struct {
	text   string
	file   *ast.File
	pkg    *types.Package
	info   *types.Info
	random *rand.Rand
	edits  []edit
	// library is the file of the package that moveToPackage makes.
	library string
}

type edit struct {
	from, to token.Pos
	text     string
}

func (d *draft) between(from, to token.Pos) string {
	return d.text[from-d.file.FileStart : to-d.file.FileStart]
}

func (d *draft) source(n ast.Node) string { return d.between(n.Pos(), n.End()) }

func (d *draft) replace(n ast.Node, format string, args ...any) {
	d.edits = append(d.edits, edit{n.Pos(), n.End(), fmt.Sprintf(format, args...)})
}

func (d *draft) edited() string {
	slices.SortFunc(d.edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	at := d.file.FileStart
	for _, e := range d.edits {
		text.WriteString(d.between(at, e.from) + e.text)
		at = e.to
	}
	return text.String() + d.between(at, d.file.FileEnd)
}

// freshName returns a name that says nothing.
func (d *draft) freshName() string { return fmt.Sprintf("x%08d", d.random.IntN(1e8)) }

func pick[T any](d *draft, from []T) (choice T, ok bool) {
	if len(from) == 0 {
		return choice, false
	}
	return from[d.random.IntN(len(from))], true
}

// rename renames variables, constants, labels and unexported functions. The
// names of fields, results and exported functions stay: some rules read them.
func rename(d *draft) bool {
	names := map[types.Object]string{}
	for n := range ast.Preorder(d.file) {
		id, ok := n.(*ast.Ident)
		if !ok {
			continue
		}
		object := d.info.ObjectOf(id)
		if object == nil || object.Pkg() != d.pkg || object.Exported() || !renamable(object) {
			continue
		}
		if names[object] == "" {
			names[object] = d.freshName()
		}
		d.replace(id, "%s", names[object])
	}
	return len(names) > 0
}

func renamable(object types.Object) bool {
	switch object := object.(type) {
	case *types.Var:
		return object.Name() != "_" && !object.IsField() && object.Kind() != types.ResultVar
	case *types.Func:
		return object.Signature().Recv() == nil && object.Name() != "main" && object.Name() != "init"
	case *types.Const, *types.Label:
		return true
	}
	return false
}

// function is a declaration whose body can be run from elsewhere.
type function struct {
	*ast.FuncDecl
	// inputs names the receiver and the parameters, and typed gives each with its type.
	inputs, typed []string
	// results is the result list, and yield is "return" if there is one.
	results, yield string
}

func (f function) arguments() string  { return strings.Join(f.inputs, ", ") }
func (f function) parameters() string { return strings.Join(f.typed, ", ") }

// functions lists the declarations that are not generic.
func (d *draft) functions() []function {
	var all []function
	for _, decl := range d.file.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || d.generic(fn) {
			continue
		}
		f := function{FuncDecl: fn}
		if fn.Type.Results != nil {
			f.results, f.yield = d.source(fn.Type.Results), "return"
		}
		fields := fn.Type.Params.List
		if fn.Recv != nil {
			fields = slices.Concat(fn.Recv.List, fields)
		}
		for _, field := range fields {
			for _, name := range field.Names {
				if name.Name != "_" {
					f.inputs = append(f.inputs, name.Name)
					f.typed = append(f.typed, name.Name+" "+strings.Replace(d.source(field.Type), "...", "[]", 1))
				}
			}
		}
		all = append(all, f)
	}
	return all
}

func (d *draft) generic(fn *ast.FuncDecl) bool {
	signature := d.info.Defs[fn.Name].(*types.Func).Signature()
	return signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0
}

// extractHelper moves a function's body to a helper, which keeps its name as a part of its own.
func extractHelper(d *draft) bool {
	f, ok := pick(d, d.functions())
	if ok {
		helper := d.freshName() + f.Name.Name
		d.replace(f.Body, "{ %s %s(%s) }\n\nfunc %[2]s(%[4]s) %s %s", f.yield, helper, f.arguments(), f.parameters(), f.results, d.source(f.Body))
	}
	return ok
}

// wrapInClosure runs a function's body in a closure that captures its inputs.
func wrapInClosure(d *draft) bool {
	f, ok := pick(d, d.functions())
	if ok {
		d.replace(f.Body, "{\n%s := func() %s %s\n%s %[1]s()\n}", d.freshName(), f.results, d.source(f.Body), f.yield)
	}
	return ok
}

// wrapInMethod runs a function's body as the method of a struct that holds its inputs.
func wrapInMethod(d *draft) bool {
	f, ok := pick(d, d.functions())
	if !ok {
		return false
	}
	holder, receiver := d.freshName(), d.freshName()
	var unpack strings.Builder
	for _, input := range f.inputs {
		fmt.Fprintf(&unpack, "%s := %s.%[1]s\n_ = %[1]s\n", input, receiver)
	}
	pointer, _ := pick(d, []string{"", "*"})
	method := d.freshName() + f.Name.Name
	d.replace(f.Body, "{ %s (&%s{%s}).%s() }\n\ntype %[2]s struct{ %[5]s }\n\nfunc (%s %s%[2]s) %[4]s() %[8]s {\n%s%s",
		f.yield, holder, f.arguments(), method, strings.Join(f.typed, "; "), receiver, pointer, f.results, unpack.String(), d.source(f.Body)[1:])
	return true
}

// moveToPackage moves an entry point's body, with the declarations that it needs, to another package.
// Other functions stay: to export one would give it callers that are out of sight.
func moveToPackage(d *draft) bool {
	f, ok := pick(d, slices.DeleteFunc(d.functions(), func(f function) bool {
		return f.Recv != nil || !f.Name.IsExported() && f.Name.Name != "main"
	}))
	// An init may set up what the body relies on, though neither names the other.
	if !ok || slices.ContainsFunc(d.functions(), func(f function) bool { return f.Name.Name == "init" }) {
		return false
	}
	moved := []ast.Node{f.Body}
	var kept []ast.Node
	for _, decl := range d.file.Decls {
		if gen, ok := decl.(*ast.GenDecl); decl != f.FuncDecl && (!ok || gen.Tok != token.IMPORT) {
			kept = append(kept, decl)
		}
	}
	// Whatever names a moved declaration, or is named by one, goes with it.
	for i := 0; i < len(moved); i++ {
		kept = slices.DeleteFunc(kept, func(decl ast.Node) bool {
			linked := d.refers(moved[i], decl) || d.refers(decl, moved[i])
			if linked {
				moved = append(moved, decl)
			}
			return linked
		})
	}
	entry := &ast.FuncDecl{Name: f.Name, Type: f.Type}
	if slices.ContainsFunc(slices.Concat(moved, kept), func(n ast.Node) bool { return d.refers(entry, n) || d.refers(n, f.Name) }) {
		return false
	}
	helper := "X" + f.Name.Name
	d.library = fmt.Sprintf("package library\n\n%s\nfunc %s(%s) %s %s", d.imports(append(moved, f.Type)), helper, f.parameters(), f.results, d.sources(moved))
	d.edits = []edit{{d.file.Name.End(), d.file.FileEnd, fmt.Sprintf("\n\nimport %q\n%s\n%s{ %s library.%s(%s) }\n\n%s",
		d.pkg.Path()+"/library", d.imports(append(kept, f.Type)), d.between(f.Pos(), f.Body.Pos()), f.yield, helper, f.arguments(), d.sources(kept))}}
	return true
}

// uses lists the objects that a node names.
func (d *draft) uses(n ast.Node) (objects []types.Object) {
	for each := range ast.Preorder(n) {
		if id, ok := each.(*ast.Ident); ok && d.info.Uses[id] != nil {
			objects = append(objects, d.info.Uses[id])
		}
	}
	return objects
}

// refers reports whether from names something that to declares.
func (d *draft) refers(from, to ast.Node) bool {
	return slices.ContainsFunc(d.uses(from), func(o types.Object) bool {
		return o.Pkg() == d.pkg && to.Pos() <= o.Pos() && o.Pos() < to.End()
	})
}

func (d *draft) imports(of []ast.Node) string {
	var text strings.Builder
	for _, spec := range d.file.Imports {
		if slices.ContainsFunc(of, func(n ast.Node) bool { return slices.Contains(d.uses(n), types.Object(d.info.PkgNameOf(spec))) }) {
			fmt.Fprintf(&text, "import %s\n", d.source(spec))
		}
	}
	return text.String()
}

func (d *draft) sources(nodes []ast.Node) string {
	var text strings.Builder
	for _, n := range nodes {
		text.WriteString(d.source(n) + "\n\n")
	}
	return text.String()
}

// reshapeLoop writes one loop in another form.
func reshapeLoop(d *draft) bool {
	var forms []edit
	for n := range ast.Preorder(d.file) {
		var texts []string
		switch loop := n.(type) {
		case *ast.RangeStmt:
			texts = d.rangeForms(loop)
		case *ast.ForStmt:
			texts = d.forForms(loop)
		}
		for _, text := range texts {
			forms = append(forms, edit{n.Pos(), n.End(), text})
		}
	}
	form, ok := pick(d, forms)
	d.edits = []edit{form}
	return ok
}

func (d *draft) rangeForms(loop *ast.RangeStmt) []string {
	index, over, body := d.freshName(), d.source(loop.X), d.source(loop.Body)
	if loop.Key != nil && d.source(loop.Key) != "_" {
		index = d.source(loop.Key)
	}
	switch t := d.info.TypeOf(loop.X).Underlying().(type) {
	case *types.Basic:
		if t.Kind() != types.Int && t.Kind() != types.UntypedInt {
			return nil
		}
		forms := []string{
			fmt.Sprintf("for %s := 0; %[1]s < %s; %[1]s++ %[3]s", index, over, body),
			fmt.Sprintf("for %s := range func(yield func(int) bool) {\nfor i := 0; i < %s && yield(i); i++ {}\n} {\n_ = %[1]s%[3]s", index, over, body[1:]),
		}
		if loop.Key == nil {
			forms = append(forms, fmt.Sprintf("for %s := %s; %[1]s > 0; %[1]s-- %[3]s", index, over, body))
		}
		return forms
	case *types.Slice:
		if loop.Value != nil {
			list := d.freshName()
			return []string{fmt.Sprintf("for %s, %s := 0, %s; %[1]s < len(%[2]s); %[1]s++ {\n%[4]s := %[2]s[%[1]s]%[5]s", index, list, over, d.source(loop.Value), body[1:])}
		}
	}
	return nil
}

func (d *draft) forForms(loop *ast.ForStmt) []string {
	optional := func(s ast.Stmt) string {
		if s == nil {
			return ""
		}
		return d.source(s)
	}
	start, step, body := optional(loop.Init), optional(loop.Post), d.source(loop.Body)
	var forms []string
	turn := "%s\n%s\ngoto %s"
	if loop.Cond != nil {
		condition := d.source(loop.Cond)
		forms = append(forms, fmt.Sprintf("for %s; ; %s {\nif !(%s) { break }%s", start, step, condition, body[1:]))
		turn = "if " + strings.ReplaceAll(condition, "%", "%%") + " {\n" + turn + "\n}"
	}
	for n := range ast.Preorder(loop.Body) {
		if _, branches := n.(*ast.BranchStmt); branches {
			return forms
		}
	}
	label := d.freshName()
	return append(forms, fmt.Sprintf("{\n%s\n%s:\n%s\n}", start, label, fmt.Sprintf(turn, body, step, label)))
}
