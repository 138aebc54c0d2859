package fix

import (
	"go/ast"
	"go/constant"
	"go/types"
)

func (s *site) addUnit() bool {
	var number ast.Expr
	for _, value := range s.receivedValues() {
		if s.isBareNumber(value) {
			if number != nil {
				return false
			}
			number = value
		}
	}
	if number == nil {
		return false
	}
	n, _ := constant.Int64Val(constant.ToInt(s.Info.Types[number].Value))
	unit := likelyUnit(n)
	if unit == "" {
		return false
	}
	suffix := " * " + s.time() + "." + unit
	if _, compound := number.(*ast.BinaryExpr); compound {
		s.insert(number.Pos(), "(")
		suffix = ")" + suffix
	}
	s.insert(number.End(), suffix)
	return true
}

// likelyUnit names the one unit that makes n a usual timeout. 100 or 500 could be either.
func likelyUnit(n int64) string {
	switch {
	case 1 <= n && n <= 90 && n != 50, n == 120:
		return "Second"
	case 1000 <= n && n <= 600_000 && n%1000 == 0:
		return "Millisecond"
	}
	return ""
}

// receivedValues returns what the store or the call at the site is given.
func (s *site) receivedValues() []ast.Expr {
	if call, _ := s.call(); call != nil {
		return call.Args
	}
	switch node := s.path[0].(type) {
	case *ast.KeyValueExpr:
		return []ast.Expr{node.Value}
	case *ast.Ident:
		if value := s.assignedValue(node); value != nil {
			return []ast.Expr{value}
		}
	}
	return nil
}

// isBareNumber reports whether expr is a constant Duration made of literals alone.
// A named constant may have other uses, or a name that tells its unit.
func (s *site) isBareNumber(expr ast.Expr) bool {
	typed := s.Info.Types[expr]
	return typed.Value != nil && isType(typed.Type, "time.Duration") && !contains(expr, func(node ast.Node) bool {
		name, _ := node.(*ast.Ident)
		_, named := s.Info.Uses[name].(*types.Const)
		return named
	})
}
