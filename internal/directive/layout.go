package directive

import (
	"go/ast"
	"go/token"
	"math"
)

// layout knows which code starts and ends on each line of a file.
type layout struct {
	position func(token.Pos) token.Position
	file     *ast.File
	// reach is the last line of the longest node that starts on a line.
	reach map[int]int
	// origin is the first line of the longest simple statement that ends on a line.
	origin map[int]int
}

func newLayout(position func(token.Pos) token.Position, file *ast.File) *layout {
	l := &layout{position, file, map[int]int{}, map[int]int{}}
	for node := range ast.Preorder(file) {
		switch node.(type) {
		case *ast.File, *ast.CommentGroup, *ast.Comment:
			continue
		}
		first, last := position(node.Pos()).Line, position(node.End()).Line
		l.reach[first] = max(l.reach[first], last)
		start := last
		switch node.(type) {
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.GoStmt, *ast.DeferStmt, *ast.ValueSpec, *ast.KeyValueExpr:
			start = first
		}
		if earlier, found := l.origin[last]; !found || start < earlier {
			l.origin[last] = start
		}
	}
	return l
}

// cover sets the lines of a directive that is part of group.
func (l *layout) cover(d *Directive, group *ast.CommentGroup) {
	inHeader := group.End() < l.file.Package
	if d.Verb == LintFileIgnore || d.Verb == NoLint && group == l.file.Doc {
		d.First, d.Last = 1, math.MaxInt32
		return
	}
	line := d.Line
	if !l.hasCode(line) {
		line = l.position(group.End()).Line + 1
		if d.Problem == "" && (inHeader || l.reach[line] == 0) {
			d.Problem = "put it on, or directly above, a statement or a declaration"
		}
		d.First, d.Last = line, l.reach[line]
		return
	}
	d.First, d.Last = line, line
	// After code, other tools cover only the line.
	if d.Verb != NoLint && d.Verb != LintIgnore {
		d.Last = max(line, l.reach[line])
		if first, found := l.origin[line]; found {
			d.First = first
		}
	}
}

func (l *layout) hasCode(line int) bool { return l.reach[line] != 0 || l.origin[line] != 0 }
