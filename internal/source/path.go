package source

import (
	"go/ast"
	"go/token"
	"sort"

	"golang.org/x/tools/go/ast/astutil"
)

// PathAt returns the nodes around pos, from the innermost out to the file.
func PathAt(file *ast.File, pos token.Pos) []ast.Node {
	// astutil would list and sort every declaration, for each position asked.
	narrowed := *file
	i := sort.Search(len(file.Decls), func(i int) bool { return file.Decls[i].End() > pos })
	narrowed.Decls = file.Decls[i:min(i+1, len(file.Decls))]
	path, _ := astutil.PathEnclosingInterval(&narrowed, pos, pos+1)
	path[len(path)-1] = file
	return path
}
