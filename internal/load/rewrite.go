package load

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// encloseBorrowed turns "type A B" into "type A (B)" if B is checked already.
// Looking for cycles, go/types follows a bare name to a declaration that it takes for granted.
func encloseBorrowed(file *ast.File, borrowed *types.Scope) {
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.TYPE {
			for _, spec := range group.Specs {
				spec := spec.(*ast.TypeSpec)
				if name, ok := spec.Type.(*ast.Ident); ok && borrowed.Lookup(name.Name) != nil {
					spec.Type = &ast.ParenExpr{Lparen: name.Pos(), X: name, Rparen: name.End()}
				}
			}
		}
	}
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
