package lower

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
)

// index records who writes what and which types meet which interfaces, so that
// the engine can answer for objects whose construction it did not see.
func (b *builder) index(instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Store:
		b.written(instr.Addr, b.carries(instr.Val.Type()))
		if field, ok := instr.Addr.(*ssa.FieldAddr); ok && b.own != nil && b.carrying(instr.Val) {
			b.own.Carrying[b.field(field.X.Type(), field.Field)] = true
		}
	case *ssa.MapUpdate:
		b.written(instr.Map, b.carries(instr.Map.Type()))
	case *ssa.MakeInterface:
		b.bound(instr)
	case ssa.CallInstruction:
		for _, arg := range instr.Common().Args {
			b.handed(arg, instr.Common())
		}
	}
}

// carrying judges a value as a dependency's would be, by what is in its interface if that shows.
func (b *builder) carrying(v ssa.Value) bool {
	t := v.Type()
	if boxed, ok := v.(*ssa.MakeInterface); ok {
		t = boxed.X.Type()
	}
	carried, known := b.carriedAnywhere[t]
	if !known {
		carried = carries(t, false, holdDepth-1)
		b.carriedAnywhere[t] = carried
	}
	return carried
}

// handed treats an address that is given to a call as written, as flag.IntVar does.
func (b *builder) handed(arg ssa.Value, call *ssa.CallCommon) {
	boxed, isBoxed := arg.(*ssa.MakeInterface)
	if isBoxed {
		arg = boxed.X
	}
	if _, isPointer := arg.Type().Underlying().(*types.Pointer); !isPointer {
		return
	}
	load, isLoad := arg.(*ssa.UnOp)
	// An option that lends a field to its caller's func lets that change it.
	if isLoad && b.own != nil && !call.IsInvoke() && call.StaticCallee() == nil && b.out.Traits&ir.IsClosure != 0 {
		field, isField := load.X.(*ssa.FieldAddr)
		if _, given := origin(arg).(*ssa.Parameter); isField && given {
			b.own.Mutated[b.field(field.X.Type(), field.Field)] |= ir.ByOption
		}
	}
	name := b.out.Symbol.Name
	startup := name == "main" || strings.HasPrefix(name, "init#")
	switch {
	case b.class(pointee(arg.Type())).Scalar() && !isLoad, isBoxed && b.class(boxed.Type()) == ir.Any:
		b.written(arg, false)
	case startup || !isLoad && len(call.Args) > 0 && call.Signature().Recv() == nil:
		if global, ok := origin(arg).(*ssa.Global); ok && b.own != nil {
			b.writes(symbolOf(global.Object()).String())
		}
	}
}

func (b *builder) written(address ssa.Value, carried bool) {
	root := origin(address)
	if _, local := root.(*ssa.Alloc); !local {
		b.out.Traits |= ir.Stores
		if carried {
			b.out.Traits |= ir.Shapes
		}
	}
	if b.own == nil {
		return
	}
	if global, ok := root.(*ssa.Global); ok && global.Object() != nil {
		if symbol := symbolOf(global.Object()); symbol != b.out.Symbol {
			b.writes(symbol.String())
		}
	}
	field, ok := address.(*ssa.FieldAddr)
	if !ok {
		return
	}
	name := b.field(field.X.Type(), field.Field)
	b.writes(name)
	switch root := root.(type) {
	case *ssa.Parameter:
		if b.out.Traits&ir.IsMethod != 0 && root == b.source.Params[0] {
			b.own.Mutated[name] |= ir.ByMethod
		} else {
			b.own.Mutated[name] |= ir.ByOption
		}
	case *ssa.FreeVar:
		if strings.Contains(b.out.Symbol.Name, ".") {
			b.own.Mutated[name] |= ir.ByMethod
		}
	}
}

func (b *builder) writes(name string) {
	if writers := b.own.Writers[name]; (len(writers) == 0 || writers[len(writers)-1] != b.out.Symbol.Name) && !ir.SetsUpTests(b.out.Symbol.Name) {
		b.own.Writers[name] = append(writers, b.out.Symbol.Name)
	}
}

// origin follows an address back through fields and loads to where it began.
func origin(address ssa.Value) ssa.Value {
	for {
		address = addressRoot(address)
		switch inner := address.(type) {
		case *ssa.TypeAssert:
			address = inner.X
		case *ssa.UnOp:
			if inner.Op != token.MUL {
				return address
			}
			if param := spilled(addressRoot(inner.X)); param != nil {
				return param
			}
			address = inner.X
		default:
			return address
		}
	}
}

// spilled returns the parameter that a captured variable was made for, if any.
func spilled(variable ssa.Value) ssa.Value {
	local, ok := variable.(*ssa.Alloc)
	if !ok || len(*local.Referrers()) == 0 {
		return nil
	}
	if store, ok := (*local.Referrers())[0].(*ssa.Store); ok {
		if param, ok := store.Val.(*ssa.Parameter); ok {
			return param
		}
	}
	return nil
}

func (b *builder) bound(box *ssa.MakeInterface) {
	if b.own == nil || b.class(box.Type()) != ir.Interface {
		return
	}
	binding := ir.Binding{
		Interface: typeSymbol(box.Type()), Type: typeSymbol(box.X.Type()),
		Func: b.out.Symbol.Name, File: b.out.File, Line: b.line, Column: b.column,
	}
	if binding.Interface.Package == "" || binding.Type.Package == "" {
		return
	}
	if !slices.ContainsFunc(b.own.Bindings, func(known ir.Binding) bool {
		return known.Type == binding.Type && known.Interface == binding.Interface
	}) {
		b.own.Bindings = append(b.own.Bindings, binding)
	}
}
