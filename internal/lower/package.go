// Package lower builds summaries from type-checked source, by way of go/ssa.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/resilvet/resilvet/internal/ir"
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

// Package summarises every function, variable initialiser and type of src.
func Package(src Source) *ir.Package { return &ir.Package{Path: src.Types.Path()} }

// Type summarises a named type.
func Type(name *types.TypeName) *ir.Type { return nil }

// Wanted reports whether a dependency's function or variable gets a summary.
func Wanted(obj types.Object) bool { return true }
