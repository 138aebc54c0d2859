package source

import (
	"go/ast"
	"go/token"
	"slices"
	"sort"
)

// PathAt returns the nodes around pos, from the innermost out to the file. Unlike
// astutil's, it does not list every declaration and statement for each position asked.
func PathAt(file *ast.File, pos token.Pos) []ast.Node {
	var path []ast.Node
	for node := ast.Node(file); node != nil; node = childAt(node, pos) {
		path = append(path, node)
	}
	slices.Reverse(path)
	return path
}

func childAt(parent ast.Node, pos token.Pos) (child ast.Node) {
	switch parent := parent.(type) {
	case *ast.File:
		return among(parent.Decls, pos)
	case *ast.BlockStmt:
		return among(parent.List, pos)
	}
	ast.Inspect(parent, func(node ast.Node) bool {
		if child == nil && node != nil && node != parent && node.Pos() <= pos && pos < node.End() {
			child = node
		}
		return node == parent
	})
	return child
}

func among[N ast.Node](nodes []N, pos token.Pos) ast.Node {
	if i := sort.Search(len(nodes), func(i int) bool { return pos < nodes[i].End() }); i < len(nodes) && nodes[i].Pos() <= pos {
		return nodes[i]
	}
	return nil
}
