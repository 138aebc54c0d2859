package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
)

// scanUnits notes, by value, the constant durations of files that were written
// in a telling way. SSA sees only the folded number.
func (l *lowerer) scanUnits(files []*ast.File, info *types.Info) {
	duration := func(e ast.Expr) (time.Duration, bool) {
		tv := info.Types[e]
		if tv.Value == nil || classOf(tv.Type) != ir.Duration {
			return 0, false
		}
		n, ok := constant.Int64Val(constant.ToInt(tv.Value))
		return time.Duration(n), ok
	}
	for _, file := range files {
		var end token.Pos
		ast.Inspect(file, func(node ast.Node) bool {
			if e, ok := node.(ast.Expr); ok && l.own != nil && e.Pos() >= end {
				if value, ok := duration(e); ok {
					l.durations[value], end = append(l.durations[value], e.Pos()), e.End()
				}
			}
			switch e := node.(type) {
			case *ast.BinaryExpr:
				if value, ok := duration(e); ok {
					x, _ := duration(e.X)
					y, _ := duration(e.Y)
					if unit := writtenAs(e, x, y, info); unit != ir.UnitPlain {
						l.units[value] = unit
					}
				}
				return true
			case *ast.SelectorExpr:
				if value, ok := duration(e); ok && value < time.Millisecond && isUnit(e, info) {
					l.units[value] = ir.UnitFine
				}
			}
			return true
		})
	}
}

// firstWritten returns where the function first has a constant duration. SSA keeps no position for one.
func (b *builder) firstWritten(d time.Duration) (line, column int32) {
	syntax := b.source.Syntax()
	if syntax == nil {
		return 0, 0
	}
	i := slices.IndexFunc(b.durations[d], func(pos token.Pos) bool { return syntax.Pos() <= pos && pos < syntax.End() })
	if i < 0 {
		return 0, 0
	}
	at := b.position(b.durations[d][i])
	return int32(at.Line), int32(at.Column)
}

func writtenAs(e *ast.BinaryExpr, x, y time.Duration, info *types.Info) ir.Unit {
	unit := isUnit(e.X, info) || isUnit(e.Y, info)
	small, large := min(x, y), max(x, y)
	switch {
	case e.Op == token.MUL && small >= time.Millisecond:
		return ir.UnitTwice
	case e.Op == token.MUL && unit && x*y < time.Millisecond, e.Op == token.QUO && x >= time.Millisecond && y > 0 && x/y < time.Millisecond:
		return ir.UnitFine
	case e.Op == token.ADD && unit && small > 0 && small < 100*time.Microsecond && large >= time.Millisecond &&
		!(isUnit(e.X, info) && isUnit(e.Y, info)):
		return ir.UnitAdded
	}
	return ir.UnitPlain
}

// isUnit reports whether e is one of package time's own constants.
func isUnit(e ast.Expr, info *types.Info) bool {
	e = ast.Unparen(e)
	if selector, ok := e.(*ast.SelectorExpr); ok {
		e = selector.Sel
	}
	ident, _ := e.(*ast.Ident)
	unit, ok := info.Uses[ident].(*types.Const)
	return ok && unit.Pkg() != nil && unit.Pkg().Path() == "time"
}
