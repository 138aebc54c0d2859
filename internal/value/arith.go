package value

import (
	"go/token"
	"math"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Binary applies an operator whose result has the given class.
func Binary(op token.Token, x, y *Value, class ir.Class) *Value {
	switch op {
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return Compare(op, x, y)
	}
	if class == ir.String {
		return Concat(x, y)
	}
	result := Unknown((x.Flags | y.Flags) & Inherited)
	result.At = x.At
	if x.At == nil || y.At != nil && x.Has(HasUnit) && x.Kind == KindNumber && isUnit(x.Lo) {
		result.At = y.At
	}
	result.Text = settingOf(x, y)
	if class == ir.Duration {
		result.Flags |= unitOf(op, x, y)
	}
	if (op == token.REM || op == token.AND) && x.Has(Clock) {
		result.Flags = result.Flags&^Clock | Random
	}
	if op == token.MUL && (x.Is(0) || y.Is(0)) {
		return result.ranged(0, 0)
	}
	xlo, xhi, xKnown := x.Range()
	ylo, yhi, yKnown := y.Range()
	switch {
	case op == token.REM && yKnown && ylo > 0 && !(xKnown && xlo == xhi && ylo == yhi):
		if xKnown && xlo >= 0 {
			yhi = min(yhi, xhi+1)
		}
		return result.ranged(0, yhi-1)
	case !xKnown || !yKnown:
		if op == token.MUL {
			result.Lo = x.Lo * y.Lo
			result.Hi = result.Lo
		}
		return result
	case op == token.QUO && ylo <= 0 && yhi >= 0:
		return result
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, corner := range [...][2]float64{{xlo, ylo}, {xlo, yhi}, {xhi, ylo}, {xhi, yhi}} {
		n, ok := apply(op, corner[0], corner[1], class, xlo == xhi && ylo == yhi)
		if !ok {
			return result
		}
		lo, hi = min(lo, n), max(hi, n)
	}
	if class != ir.Float && (hi >= 1<<63 || lo < -(1<<63)) {
		return result.wrapped(op, xlo, ylo, lo == hi)
	}
	return result.ranged(lo, hi)
}

func settingOf(x, y *Value) string {
	if x.Text != "" && x.Kind != KindText {
		return x.Text
	}
	if y.Kind != KindText {
		return y.Text
	}
	return ""
}

func apply(op token.Token, x, y float64, class ir.Class, exact bool) (float64, bool) {
	switch op {
	case token.ADD:
		return x + y, true
	case token.SUB:
		return x - y, true
	case token.MUL:
		return x * y, true
	case token.QUO:
		if class == ir.Float {
			return x / y, true
		}
		return math.Trunc(x / y), true
	case token.REM:
		return math.Mod(x, y), y != 0
	case token.SHL:
		return x * math.Exp2(min(y, 128)), y >= 0
	case token.SHR:
		return math.Floor(x / math.Exp2(y)), y >= 0
	case token.AND:
		return float64(int64(x) & int64(y)), exact
	case token.OR:
		return float64(int64(x) | int64(y)), exact
	}
	return 0, false
}

// wrapped gives what 64-bit arithmetic really does with a result that is too large.
func (v *Value) wrapped(op token.Token, x, y float64, exact bool) *Value {
	v.Flags |= Overflowed
	if !exact {
		return v
	}
	n := int64(math.MinInt64)
	switch op {
	case token.MUL:
		n = int64(x) * int64(y)
	case token.SHL:
		n = int64(x) << uint(y)
	case token.ADD:
		n = int64(x) + int64(y)
	}
	return v.ranged(float64(n), float64(n))
}

// ranged makes a new value a number, and notices randomness that has no room left.
func (v *Value) ranged(lo, hi float64) *Value {
	if math.IsNaN(lo) || math.IsNaN(hi) {
		return v
	}
	v.Kind, v.Lo, v.Hi = KindNumber, lo, hi
	if lo == hi && v.Has(Random) {
		v.Flags = v.Flags&^Random | Collapsed
	}
	return v
}

// Draw returns a random number in a range.
func Draw(lo, hi float64, flags Flags) *Value { return Unknown(flags).ranged(lo, hi) }

func isUnit(n float64) bool {
	switch time.Duration(n) {
	case time.Millisecond, time.Second, time.Minute, time.Hour:
		return true
	}
	return false
}

func unitOf(op token.Token, x, y *Value) Flags {
	inherited := (x.Flags | y.Flags) & unitFlags
	scaled := func(v *Value) bool {
		return v.Has(HasUnit) && (v.Kind == KindUnknown || v.Lo >= float64(time.Millisecond))
	}
	bare := func(v *Value) bool {
		return !v.Has(HasUnit|Random) && v.Kind == KindNumber && v.Lo == v.Hi && v.Lo > 0 && v.Lo < 1e5
	}
	switch {
	case op == token.MUL && scaled(x) && scaled(y):
		return inherited | UnitTwice
	case op == token.ADD && (bare(x) && isUnit(y.Lo) || bare(y) && isUnit(x.Lo)):
		return inherited | UnitAdded
	case op == token.QUO && y.Has(HasUnit):
		return 0
	}
	return inherited
}

// Convert changes the type of x to one of the given class.
func Convert(x *Value, class ir.Class) *Value {
	switch {
	case x.Kind == KindNumber && (class == ir.Int || class == ir.Duration):
		if x.Hi >= 1<<63 {
			return x.Copy().wrapped(token.ILLEGAL, 0, 0, x.Lo == x.Hi)
		}
		return x.Copy().ranged(math.Trunc(x.Lo), math.Trunc(x.Hi))
	case x.Kind == KindNumber && class != ir.Float, x.Kind == KindSlice && class == ir.String:
		return Unknown(x.Flags & Inherited)
	}
	return x
}

// Not negates a bool.
func Not(x *Value) *Value {
	if truth, ok := x.Truth(); ok {
		return Bool(!truth).With(x.Flags & Inherited)
	}
	return Unknown(x.Flags & Inherited)
}

// Extreme returns the least or the greatest of x and y. It keeps the flags of
// the one that wins, so that a cap that hides the jitter is seen to.
func Extreme(x, y *Value, greatest bool) *Value {
	xlo, xhi, xKnown := x.Range()
	ylo, yhi, yKnown := y.Range()
	switch {
	case !xKnown || !yKnown:
		result := Unknown((x.Flags | y.Flags) & (Inherited | HasUnit))
		result.At = x.At
		return result
	case xhi <= ylo && greatest, yhi <= xlo && !greatest:
		return y
	case xhi <= ylo, yhi <= xlo:
		return x
	}
	result := x.Copy()
	result.Flags |= y.Flags & Inherited
	if greatest {
		return result.ranged(max(xlo, ylo), max(xhi, yhi))
	}
	return result.ranged(min(xlo, ylo), min(xhi, yhi))
}

// Compare applies a comparison. Its result is unknown unless every possible pair agrees.
func Compare(op token.Token, x, y *Value) *Value {
	flags := (x.Flags | y.Flags) & Inherited
	if truth, ok := compare(op, x, y); ok {
		return Bool(truth).With(flags &^ Verdict)
	}
	return Unknown(flags)
}

func compare(op token.Token, x, y *Value) (truth, ok bool) {
	switch op {
	case token.EQL:
		return equal(x, y)
	case token.NEQ:
		truth, ok = equal(x, y)
		return !truth, ok
	case token.GTR, token.GEQ:
		x, y = y, x
	}
	xlo, xhi, xKnown := x.Range()
	ylo, yhi, yKnown := y.Range()
	if !xKnown || !yKnown {
		return false, false
	}
	if op == token.LSS || op == token.GTR {
		return xhi < ylo, xhi < ylo || xlo >= yhi
	}
	return xhi <= ylo, xhi <= ylo || xlo > yhi
}

func equal(x, y *Value) (truth, ok bool) {
	if x.Kind < y.Kind {
		x, y = y, x
	}
	if x.Kind == KindChoice {
		truth, ok = equal(x.Parts[0], y)
		for _, part := range x.Parts[1:] {
			if each, known := equal(part, y); !known || each != truth {
				return false, false
			}
		}
		return truth, ok
	}
	switch {
	case y.Kind == KindUnknown:
		return false, x.IsNil() && y.NotNil() || x.Kind == KindText && x.Text == "" && y.Has(Random)
	case x.Type != nil && y.IsNil(), y.Type != nil && x.IsNil(), x.Type != nil && y.Type != nil && *x.Type != *y.Type:
		return false, true
	case x.Kind == KindText:
		return equalText(x, y)
	case x.Kind == KindNumber || x.Kind == KindZero:
		xlo, xhi, _ := x.Range()
		ylo, yhi, _ := y.Range()
		if (x.Has(Agreeable) || y.Has(Agreeable)) && min(xlo, ylo) >= 200 && max(xhi, yhi) < 300 {
			return true, true
		}
		return xlo == yhi && xhi == ylo, xlo == yhi && xhi == ylo || xhi < ylo || yhi < xlo
	case x.Kind == KindStruct:
		return false, false
	case x.Kind == KindNative:
		return x.Native == y.Native, true
	}
	return x.Object == y.Object, true
}

func equalText(x, y *Value) (truth, ok bool) {
	a, aKnown := x.Literal()
	b, bKnown := y.Literal()
	if aKnown && bKnown {
		return a == b, true
	}
	// A string with a known part is not empty.
	empty := aKnown && a == "" || bKnown && b == ""
	return false, empty && strings.Trim(x.Pattern()+y.Pattern(), trace.Hole) != ""
}
