// Package lower builds summaries from type-checked source, by way of go/ssa.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/source"
)

// Source is one type-checked package. A function with no body gets no summary.
type Source struct {
	Fset  *token.FileSet
	Types *types.Package
	Files []*ast.File
	Info  *types.Info
	// Position gives the place that a reader of the source would name.
	Position func(token.Pos) token.Position
	// Own is set for the user's code, whose files are parsed with comments.
	Own bool
	// Tests admits _test.go files.
	Tests bool
}

// unit is one declaration to summarise, and the names under which it is found.
type unit struct {
	object *types.Func
	names  []string
	traits ir.Traits
}

// Package summarises every function, variable initialiser and type of src.
func Package(src Source) *ir.Package {
	pkg := &ir.Package{
		Path: src.Types.Path(), Name: src.Types.Name(), Own: src.Own,
		Funcs: map[string]*ir.Func{}, Types: map[string]*ir.Type{},
	}
	scope := src.Types.Scope()
	for _, name := range scope.Names() {
		if typeName, ok := scope.Lookup(name).(*types.TypeName); ok && src.admits(typeName.Pos()) {
			if summary := Type(typeName); summary != nil {
				pkg.Types[name] = summary
			}
		}
	}

	l := newLowerer(src.Position)
	if src.Own {
		describe(pkg, src)
		l.own = pkg
		l.scanUnits(src.Files, src.Info)
	}
	l.functions(pkg, src)
	return pkg
}

// functions adds to pkg the wanted functions and initialisers of src.
func (l *lowerer) functions(pkg *ir.Package, src Source) {
	files, info, units := selectUnits(src)
	if len(units) == 0 {
		return
	}
	program := NewProgram(src.Fset)
	declareUsed(program, src)
	program.CreatePackage(src.Types, files, info, false).Build()
	for _, u := range units {
		summary := l.function(program.FuncValue(u.object), ir.Symbol{Package: pkg.Path, Name: u.names[0]}, u.traits)
		for _, name := range u.names {
			pkg.Funcs[name] = summary
		}
	}
}

// NewProgram returns an SSA program that knows which calls never return.
func NewProgram(fset *token.FileSet) *ssa.Program {
	program := ssa.NewProgram(fset, ssa.BareInits|ssa.BuildSerially)
	program.SetNoReturn(neverReturns)
	return program
}

func (src Source) admits(pos token.Pos) bool {
	return src.Tests || !strings.HasSuffix(src.Position(pos).Filename, "_test.go")
}

// describe records what the rules need to know about the user's files.
func describe(pkg *ir.Package, src Source) {
	pkg.Generated, pkg.TestHooks = map[string]bool{}, map[string]bool{}
	pkg.Writers = map[string][]string{}
	pkg.Carrying = map[string]bool{}
	pkg.Mutated = map[string]ir.Mutation{}
	var admitted []*ast.File
	hooks := 0
	for _, file := range src.Files {
		if !src.admits(file.Package) {
			continue
		}
		admitted = append(admitted, file)
		name := filepath.Base(src.Position(file.Package).Filename)
		if source.Generated(file) {
			pkg.Generated[name] = true
		}
		hook := false
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			pkg.Imports = append(pkg.Imports, path)
			hook = hook || isTestLibrary(path) || path == "net/http/httptest" && ir.Mentions(name, "test")
		}
		if hook && !strings.HasSuffix(name, "_test.go") {
			hooks++
			pkg.TestHooks[name] = !src.Tests
		}
	}
	// A hook for tests in one file does not make a test helper of a large package.
	pkg.Testing = pkg.Name != "main" && namesTestHelper(pkg.Path) || hooks > 0 && (4*hooks >= len(admitted) || ir.Mentions(pkg.Path[strings.IndexByte(pkg.Path, '/')+1:], "test", "e2e", "integration", "mock", "fake"))
	slices.Sort(pkg.Imports)
	pkg.Imports = slices.Compact(pkg.Imports)
	pkg.Directives = directive.Parse(src.Position, admitted)
}

// namesTestHelper reports whether a package says by its name that only tests use it.
func namesTestHelper(path string) bool {
	return slices.ContainsFunc(strings.Split(path, "/")[1:], func(dir string) bool {
		return slices.Contains([]string{"testutil", "testutils", "testhelper", "testhelpers", "testsupport", "mocks", "stubs", "fakes"}, ir.Fold(dir))
	}) || strings.HasSuffix(path, "/testing")
}

// selectUnits returns a view of src for SSA in which only the wanted functions
// have bodies and each initialiser is a function of its own. It leaves src as it
// is, since other analyzers may be reading it.
func selectUnits(src Source) ([]*ast.File, *types.Info, []unit) {
	info := *src.Info
	info.InitOrder = nil
	info.Defs = maps.Clone(info.Defs)
	info.FileVersions = map[*ast.File]string{}
	wanted := func(obj types.Object) bool {
		return obj.Name() != "_" && src.admits(obj.Pos()) && (src.Own || Wanted(obj))
	}

	var files []*ast.File
	var units []unit
	inits := 0
	for _, file := range src.Files {
		view := *file
		view.Decls = slices.Clone(file.Decls)
		for i, decl := range view.Decls {
			function, ok := decl.(*ast.FuncDecl)
			if !ok || function.Body == nil {
				continue
			}
			object, _ := info.Defs[function.Name].(*types.Func)
			unwanted := object == nil || !wanted(object)
			if unwanted || oversized(function.Body, &info) {
				bodiless := *function
				bodiless.Body = nil
				view.Decls[i] = &bodiless
			}
			if unwanted {
				continue
			}
			name := symbolOf(object).Name
			if name == "init" {
				inits++
				name += "#" + strconv.Itoa(inits)
			}
			units = append(units, unit{object, []string{name}, traitsOf(object)})
		}
		info.FileVersions[&view] = src.Info.FileVersions[file]
		files = append(files, &view)
	}
	for _, init := range src.Info.InitOrder {
		var names []string
		for _, variable := range init.Lhs {
			if wanted(variable) {
				names = append(names, variable.Name())
			}
		}
		if len(names) > 0 {
			decl := InitialiserDecl(src.Types, &info, init)
			files[0].Decls = append(files[0].Decls, decl)
			units = append(units, unit{info.Defs[decl.Name].(*types.Func), names, traitsOf(init.Lhs[0])})
		}
	}
	return files, &info, units
}

// InitialiserDecl rewrites "var x = e" as a function of pkg that assigns e to
// x, and records its names in info.Defs.
func InitialiserDecl(pkg *types.Package, info *types.Info, init *types.Initializer) *ast.FuncDecl {
	pos := init.Lhs[0].Pos()
	assign := &ast.AssignStmt{Tok: token.ASSIGN, TokPos: pos, Rhs: []ast.Expr{init.Rhs}}
	for _, variable := range init.Lhs {
		ident := &ast.Ident{NamePos: variable.Pos(), Name: variable.Name()}
		info.Defs[ident] = variable
		assign.Lhs = append(assign.Lhs, ident)
	}
	name := &ast.Ident{NamePos: pos, Name: "init$" + init.Lhs[0].Name()}
	info.Defs[name] = types.NewFunc(pos, pkg, name.Name, types.NewSignatureType(nil, nil, nil, nil, nil, false))
	return &ast.FuncDecl{
		Name: name,
		Type: &ast.FuncType{Func: pos, Params: &ast.FieldList{}},
		Body: &ast.BlockStmt{Lbrace: pos, List: []ast.Stmt{assign}, Rbrace: init.Rhs.End()},
	}
}

func traitsOf(obj types.Object) ir.Traits {
	var traits ir.Traits
	if obj.Exported() {
		traits |= ir.IsExported
	}
	function, ok := obj.(*types.Func)
	if !ok {
		return traits | ir.IsInitialiser
	}
	if function.Signature().Recv() != nil {
		traits |= ir.IsMethod
	}
	return traits
}

// neverReturns knows the exits by name, since their bodies are never read.
func neverReturns(function *types.Func) bool {
	if function.Signature().Results().Len() > 0 || function.Pkg() == nil {
		return false
	}
	name := function.Name()
	switch function.Pkg().Path() {
	case "os", "syscall":
		return name == "Exit"
	case "runtime":
		return name == "Goexit"
	}
	return strings.HasPrefix(name, "Fatal") || name == "Panic" || name == "Panicf" || name == "Panicln"
}

// testLibraries begin the paths of the packages, besides testing, that only tests and their helpers import.
var testLibraries = []string{
	"github.com/onsi/ginkgo", "github.com/onsi/gomega", "github.com/stretchr/testify", "gopkg.in/check.v1",
	"github.com/cucumber/godog", "github.com/testcontainers/testcontainers-go", "gotest.tools/v3",
}

func isTestLibrary(path string) bool {
	return path == "testing" || slices.ContainsFunc(testLibraries, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}
