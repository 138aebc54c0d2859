package load

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"
)

// names is a set of package-level names, some of which may not exist.
type names map[string]bool

// needs holds what some code may take from each of its imports.
type needs map[*Package]names

// fileImports is what a file's header says.
type fileImports struct {
	goVersion string
	specs     map[*Package][]ast.Spec
	byName    map[string]*Package
	// dotted are imported into the file's scope, or have no known name.
	dotted []*Package
}

// importsOf reads what it can of a file's header: the go command has already complained of a faulty one.
func (p *Package) importsOf(text []byte) *fileImports {
	header, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly|parser.SkipObjectResolution)
	f := &fileImports{goVersion: header.GoVersion, specs: map[*Package][]ast.Spec{}, byName: map[string]*Package{}}
	for _, spec := range header.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		// It is nil for "C", and for what the go command refused.
		imported := p.Imports[path]
		if f.specs[imported] = append(f.specs[imported], spec); imported == nil {
			continue
		}
		name := imported.Name
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if name == "." || name == "" {
			f.dotted = append(f.dotted, imported)
		} else {
			f.byName[name] = imported
		}
	}
	return f
}

// scan adds what text may take from a file's imports, and gives local its other words.
func (n needs) scan(text []byte, f *fileImports, local func(word []byte)) {
	for qualifier, word := range words(text) {
		if imported := f.byName[string(qualifier)]; imported != nil {
			n.add(imported, word)
			continue
		}
		for _, imported := range f.dotted {
			n.add(imported, word)
		}
		local(word)
	}
}

func (n needs) add(p *Package, word []byte) {
	if n[p] == nil {
		n[p] = names{}
	}
	if !n[p][string(word)] {
		n[p][string(word)] = true
	}
}

// declare returns the file's imports without the packages that are not needed.
func (f *fileImports) declare(n needs) *ast.GenDecl {
	decl := &ast.GenDecl{Tok: token.IMPORT}
	for imported, specs := range f.specs {
		if imported == nil || n[imported] != nil {
			decl.Specs = append(decl.Specs, specs...)
		}
	}
	return decl
}
