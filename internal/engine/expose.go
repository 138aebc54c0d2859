package engine

import (
	"go/token"
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// expose lets code out of sight change the structs that v leads to, down to a depth.
func (m *machine) expose(v *value.Value, exposure value.Exposure, depth int) {
	var done []*value.Object
	var visit func(v *value.Value, depth int, first bool)
	visit = func(v *value.Value, depth int, first bool) {
		for _, choice := range v.Choices() {
			contents := choice
			if o := choice.Object; choice.Kind == value.KindPointer {
				// What the user's code can change of a dependency's structs, it changes through calls.
				theirs := !first && o.At != nil && !o.At.Site.Func.Own && (m.frame == nil || m.frame.Own)
				if theirs || len(done) == maxExposed || slices.Contains(done, o) {
					continue
				}
				done, contents = append(done, o), m.heap.Contents(o)
				m.heap.Expose(o, exposure)
			}
			for _, member := range contents.Members {
				if m.steps++; member.Kind == value.KindStruct {
					visit(member, depth, false)
				} else if depth > 0 && member.Kind >= value.KindPointer {
					visit(member, depth-1, false)
				}
			}
		}
	}
	visit(v, depth, true)
}

// maxExposed bounds the structs that one exposure reaches.
const maxExposed = 256

func everything(string, *value.Value) *value.Value { return value.Unknown(0) }

// exposeToAbandoned gives values to a function that was not run to its end. A field may then hold whatever some code
// in sight stores there. A struct of the standard library that they only lead to is changed if the function's package ever does so.
func (m *machine) exposeToAbandoned(fn *function, given []*value.Value) {
	pkg := m.owner(fn.Symbol.Package)
	for _, v := range given {
		typ := TypeOf(v)
		m.expose(v, func(field string, _ *value.Value) *value.Value {
			owner, _ := ir.SplitField(field)
			nested := typ != nil && m.isOwn(*typ) && owner.Package != "" && ir.Standard(owner.Package) && !m.isOwn(owner)
			if nested && pkg != nil && len(pkg.Writers[field]) == 0 {
				return nil
			}
			return m.foreignField(field, ir.Pointer)
		}, 2)
	}
}

// mutation says who changes a field: in the package that declares it, or in another given one.
func (m *machine) mutation(field string, other *ir.Package) ir.Mutation {
	var mutation ir.Mutation
	if other != nil {
		mutation = other.Mutated[field]
	}
	if owner, _ := ir.SplitField(field); m.isOwn(owner) {
		mutation |= m.owner(owner.Package).Mutated[field]
	}
	return mutation
}

// touch exposes the structs that a skipped function is given to what such a function can do.
func (m *machine) touch(args []*value.Value) {
	for _, arg := range args {
		if o := arg.Object; arg.Kind == value.KindPointer && o.Type != nil && m.isOwn(*o.Type) && !(o.Exposed() && m.touched[o]) {
			m.heap.Expose(o, m.scalarsChange)
			m.touched[o] = true
		}
	}
}

// scalarsChange is the exposure to a function that is known to store no client or duration.
func (m *machine) scalarsChange(field string, current *value.Value) *value.Value {
	scalar := current.Kind == value.KindZero || current.Kind == value.KindText || current.Kind == value.KindSlice ||
		current.Kind == value.KindNumber && !current.Has(value.HasUnit)
	if scalar && m.mutation(field, nil) != 0 {
		return value.Unknown(0)
	}
	return nil
}

// exposeToOptions gives a struct to an option that is out of sight. That can
// set what the package's own options set, and the struct's exported fields.
func (m *machine) exposeToOptions(v *value.Value) {
	if m.frame == nil || !m.frame.Own {
		m.expose(v, everything, 2)
		return
	}
	pkg, typ := m.owner(m.frame.Symbol.Package), v.Object.Type
	m.expose(v, func(field string, _ *value.Value) *value.Value {
		owner, name := ir.SplitField(field)
		if m.mutation(field, pkg) != 0 || typ != nil && owner == *typ && token.IsExported(name) && token.IsExported(owner.Name) {
			return value.Unknown(0)
		}
		return nil
	}, 2)
}

// later is the exposure of an object to what happens after it is built: its
// methods run, and whoever holds it may fill in exported fields that were left empty.
func (m *machine) later(pkg *ir.Package) value.Exposure {
	return func(field string, current *value.Value) *value.Value {
		owner, name := ir.SplitField(field)
		ctx, isContext := value.As[*Context](current)
		switch {
		case isContext && ctx.Origin == trace.Background && ctx.Cancel == nil && m.mutation(field, pkg)&ir.ByMethod != 0:
			// A default context only stands in until a setter gives the real one.
			return value.Unknown(0)
		case m.mutation(field, pkg)&ir.ByMethod != 0 && slices.ContainsFunc(current.Choices(), (*value.Value).IsNil) && m.isOwn(owner):
			return m.storedIn(field)
		case m.mutation(field, pkg)&ir.ByMethod != 0 && current.Kind != value.KindNative && current.Kind != value.KindPointer:
			return value.Unknown(0)
		case current.Kind == value.KindZero && token.IsExported(name) && m.isOwn(owner):
			return value.Unknown(0)
		}
		return nil
	}
}
