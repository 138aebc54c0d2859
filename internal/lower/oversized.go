package lower

import (
	"go/ast"
	"go/types"
)

// maxPhiOperands keeps go/ssa to a few hundred megabytes on one function.
const maxPhiOperands = 4_000_000

// oversized reports whether body is too costly to put in SSA form. go/ssa may give
// each local variable an operand for every path that joins another, used or not.
func oversized(body *ast.BlockStmt, info *types.Info) bool {
	// Each variable and each path takes a few bytes to write.
	if size := int64(body.End() - body.Pos()); size*size < 16*maxPhiOperands {
		return false
	}
	var variables, paths int64
	for node := range ast.Preorder(body) {
		switch node := node.(type) {
		case *ast.Ident:
			if info.Defs[node] != nil {
				variables++
			}
		case *ast.CaseClause, *ast.CommClause, *ast.BranchStmt:
			paths++
		case *ast.IfStmt:
			if _, chained := node.Else.(*ast.IfStmt); chained {
				paths++
			}
		}
	}
	return variables*paths > maxPhiOperands
}
