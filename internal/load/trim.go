package load

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// imported returns the package that spec imports, or nil for "C" and for what the go command refused.
func (p *Package) imported(spec *ast.ImportSpec) *Package {
	path, _ := strconv.Unquote(spec.Path.Value)
	return p.Imports[path]
}

// mentioned returns the package that spec imports, if it may be used.
func (p *Package) mentioned(spec *ast.ImportSpec, uses func(name string) bool) *Package {
	imported := p.imported(spec)
	if imported == nil {
		return nil
	}
	name := imported.Name
	if spec.Name != nil {
		name = spec.Name.Name
	}
	if name == "." || name == "" || uses(name) {
		return imported
	}
	return nil
}

func (p *Package) dropImports(file *ast.File, drop func(*Package) bool) {
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		imports, ok := decl.(*ast.GenDecl)
		if !ok || imports.Tok != token.IMPORT {
			return false
		}
		imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
			imported := p.imported(spec.(*ast.ImportSpec))
			return imported != nil && drop(imported)
		})
		return len(imports.Specs) == 0
	})
}

// dropParameterNames spares go/types a map for each function, which would be a third of all its memory.
func dropParameterNames(file *ast.File) {
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok {
			dropNames(function.Recv)
			dropNames(function.Type.Params)
			dropNames(function.Type.Results)
		}
	}
}

func dropNames(fields *ast.FieldList) {
	for i := 0; fields != nil && i < len(fields.List); i++ {
		field := fields.List[i]
		for range len(field.Names) - 1 {
			fields.List = slices.Insert(fields.List, i, field)
		}
		field.Names = nil
	}
}
