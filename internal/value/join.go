package value

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/trace"
)

// maxChoices bounds how many values a Choice lists before the rest become unknown.
const maxChoices = 12

// Join returns a value that may be a or b. Either may be nil, for no value yet.
func Join(a, b *Value) *Value {
	switch {
	case a == nil || a == b:
		return b
	case b == nil:
		return a
	}
	if joined := fuse(a, b); joined != nil {
		return joined
	}
	choice := &Value{Kind: KindChoice, Flags: (a.Flags | b.Flags) & Inherited, Parts: slices.Clone(a.Choices())}
	for _, part := range b.Choices() {
		choice.add(part)
	}
	if len(choice.Parts) == 1 {
		return choice.Parts[0]
	}
	return choice
}

func (v *Value) add(part *Value) {
	for i, known := range v.Parts {
		if joined := fuse(known, part); joined != nil {
			v.Parts[i] = joined
			return
		}
	}
	if len(v.Parts) < maxChoices || part.Blank() {
		v.Parts = append(v.Parts, part)
	} else {
		v.add(Unknown(part.Flags & Inherited))
	}
}

// fuse joins two values that one non-Choice can stand for, and returns nil for others.
func fuse(a, b *Value) *Value {
	if a == b {
		return a
	}
	if (a.Type == nil) != (b.Type == nil) || a.Type != nil && *a.Type != *b.Type {
		return nil
	}
	if a.Kind > b.Kind {
		a, b = b, a
	}
	flags := (a.Flags|b.Flags)&(Inherited|UnitTwice|UnitAdded) | a.Flags&b.Flags
	switch {
	case b.Kind == KindUnknown:
		return fuseUnknown(a, b, flags)
	case b.Kind == KindZero && a.Kind == KindZero:
		return b.With(flags)
	case b.Kind == KindZero && b.Type == nil:
		return fuseUnknown(a, a, flags)
	case b.Kind == KindNumber:
		return fuseNumbers(a, b, flags)
	case a.Kind != b.Kind:
		return nil
	}
	switch a.Kind {
	case KindText:
		if a.Text == b.Text {
			return a.With(flags)
		}
	case KindPointer, KindSlice:
		if a.Object == b.Object && a.Lo == b.Lo && a.Hi == b.Hi {
			return a.With(flags)
		}
	case KindNative:
		if a.Native == b.Native {
			return a.With(flags)
		}
	case KindTuple:
		if len(a.Parts) == len(b.Parts) {
			parts := make([]*Value, len(a.Parts))
			for i := range parts {
				parts[i] = Join(a.Parts[i], b.Parts[i])
			}
			return Tuple(parts...)
		}
	}
	return nil
}

func fuseUnknown(a, b *Value, flags Flags) *Value {
	if a.Flags == flags && a.Native == nil && (a.Object != nil || b.Object == nil) {
		return a
	}
	joined := b.Copy()
	joined.Flags, joined.Native = flags, nil
	if joined.Object == nil {
		joined.Object = a.Object
	}
	return joined
}

// fuseNumbers keeps a number joined with an unknown one as that one's default.
func fuseNumbers(a, number *Value, flags Flags) *Value {
	joined := number.Copy()
	joined.Flags = flags
	if a.Kind == KindUnknown {
		joined.Kind = KindUnknown
		if a.Text != "" {
			joined.Text = a.Text
		}
		return joined
	}
	lo, hi, _ := a.Range()
	if hi > number.Hi {
		joined.At, joined.Set = a.At, a.Set
	}
	if lo == 0 && hi == 0 {
		joined.Flags |= number.Flags & HasUnit
	}
	joined.Lo, joined.Hi = min(lo, number.Lo), max(hi, number.Hi)
	return joined
}

// longestPattern bounds the strings that concatenation builds.
const longestPattern = 4096

// Concat joins strings, keeping their known parts.
func Concat(parts ...*Value) *Value {
	var text strings.Builder
	var flags Flags
	for _, part := range parts {
		flags |= part.Flags & Inherited
		pattern := part.Pattern()
		if strings.HasSuffix(text.String(), trace.Hole) {
			pattern = strings.TrimPrefix(pattern, trace.Hole)
		}
		text.WriteString(pattern)
	}
	if text.Len() > longestPattern || text.String() == trace.Hole {
		return Unknown(flags)
	}
	return Text(text.String()).With(flags)
}
