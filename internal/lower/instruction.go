package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
)

func (b *builder) instruction(instr ssa.Instruction) ir.Instr {
	out := b.operation(instr)
	if value, ok := instr.(ssa.Value); ok && out.Class == ir.Other {
		if _, iterator := instr.(*ssa.Range); !iterator {
			out.Class = b.class(value.Type())
		}
	}
	b.index(instr)
	return out
}

func (b *builder) op(op ir.Op, values ...ssa.Value) ir.Instr {
	return ir.Instr{Op: op, Args: b.operands(values...)}
}

func marked(out ir.Instr, marks ir.Marks, when bool) ir.Instr {
	if when {
		out.Marks |= marks
	}
	return out
}

func (b *builder) operation(instr ssa.Instruction) (out ir.Instr) {
	switch instr := instr.(type) {
	case *ssa.Alloc:
		held := pointee(instr.Type())
		return ir.Instr{Op: ir.OpAlloc, Class: b.class(held), N: b.typeIndex(held)}
	case *ssa.FieldAddr:
		out = b.op(ir.OpField, instr.X)
		out.Name = b.field(instr.X.Type(), instr.Field)
	case *ssa.Field:
		out = b.op(ir.OpMember, instr.X)
		out.Name = b.field(instr.X.Type(), instr.Field)
	case *ssa.IndexAddr:
		return marked(b.op(ir.OpIndex, instr.X, instr.Index), ir.Assigned, assigned(instr))
	case *ssa.Store:
		out = b.op(ir.OpStore, instr.Addr, instr.Val)
		out.Class = b.class(instr.Val.Type())
	case *ssa.BinOp:
		out = b.op(ir.OpBinary, instr.X, instr.Y)
		out.Token = uint8(instr.Op)
	case *ssa.UnOp:
		return b.unary(instr)
	case *ssa.Convert:
		return b.op(ir.OpConvert, instr.X)
	case *ssa.ChangeType:
		return b.op(ir.OpConvert, instr.X)
	case *ssa.MultiConvert:
		return b.op(ir.OpConvert, instr.X)
	case *ssa.MakeInterface:
		out = marked(b.op(ir.OpBox, instr.X), ir.HasKey, hasKeyField(instr.X.Type(), keyDepth))
		out.N = b.typeIndex(instr.X.Type())
	case *ssa.TypeAssert:
		out = marked(b.op(ir.OpAssert, instr.X), ir.CommaOK, instr.CommaOk)
		out = marked(out, ir.ToInterface, types.IsInterface(instr.AssertedType))
		out.N = b.typeIndex(instr.AssertedType)
	case *ssa.Extract:
		out = b.op(ir.OpExtract, instr.Tuple)
		out.N = int32(instr.Index)
	case *ssa.Phi:
		return b.op(ir.OpPhi, instr.Edges...)
	case *ssa.Call:
		out = marked(b.call(ir.OpCall, instr.Common()), ir.Unused, !used(instr))
		out = marked(out, ir.PassedUp, passedUp(instr))
		return marked(out, ir.ErrorUnused, errorUnused(instr))
	case *ssa.Go:
		return b.call(ir.OpGo, instr.Common())
	case *ssa.Defer:
		return b.call(ir.OpDefer, instr.Common())
	case *ssa.MakeClosure:
		return b.closure(instr)
	case *ssa.Slice:
		out = b.op(ir.OpSlice, instr.X, instr.Low, instr.High)
		out.N = -1
		if array, ok := coreOf(pointee(instr.X.Type())).(*types.Array); ok {
			out.N = int32(min(array.Len(), 1<<30))
		}
	case *ssa.MakeSlice:
		return b.op(ir.OpMakeSlice, instr.Len)
	case *ssa.MakeMap:
		return b.op(ir.OpMakeMap)
	case *ssa.MakeChan:
		return b.op(ir.OpMakeChan, instr.Size)
	case *ssa.Lookup:
		return marked(b.op(ir.OpLookup, instr.X, instr.Index), ir.CommaOK, instr.CommaOk)
	case *ssa.MapUpdate:
		return b.op(ir.OpMapSet, instr.Map, instr.Key, instr.Value)
	case *ssa.Range:
		return b.op(ir.OpRange, instr.X)
	case *ssa.Next:
		return b.op(ir.OpNext, instr.Iter)
	case *ssa.Send:
		return b.op(ir.OpSend, instr.Chan, instr.X)
	case *ssa.Select:
		out = marked(ir.Instr{Op: ir.OpSelect}, ir.Blocking, instr.Blocking)
		for i, state := range instr.States {
			out.Args = append(out.Args, b.operand(state.Chan))
			if state.Dir == types.SendOnly && i < 31 {
				out.N |= 1 << i
			}
		}
	default:
		for _, operand := range instr.Operands(nil) {
			out.Args = append(out.Args, b.operand(*operand))
		}
	}
	return out
}

func (b *builder) unary(instr *ssa.UnOp) ir.Instr {
	switch instr.Op {
	case token.MUL:
		return b.op(ir.OpLoad, instr.X)
	case token.NOT:
		return b.op(ir.OpNot, instr.X)
	case token.ARROW:
		return marked(b.op(ir.OpReceive, instr.X), ir.CommaOK, instr.CommaOk)
	case token.SUB:
		out := b.op(ir.OpBinary, nil, instr.X)
		out.Token = uint8(token.SUB)
		return out
	}
	return b.op(ir.OpDerive, instr.X)
}

func (b *builder) closure(instr *ssa.MakeClosure) ir.Instr {
	function := instr.Fn.(*ssa.Function)
	if i := slices.Index(b.source.AnonFuncs, function); i >= 0 {
		out := b.op(ir.OpClosure, instr.Bindings...)
		out.N = int32(i)
		return out
	}
	method, ok := function.Object().(*types.Func)
	if !ok || len(instr.Bindings) != 1 {
		return b.op(ir.OpDerive, instr.Bindings...)
	}
	out := b.op(ir.OpBind, instr.Bindings...)
	out.Call = b.named(method, instr.Bindings[0].Type())
	return out
}

func (b *builder) call(op ir.Op, call *ssa.CallCommon) ir.Instr {
	callee := calleeOf(call)
	builtin, isBuiltin := call.Value.(*ssa.Builtin)
	operands := append([]ssa.Value{call.Value}, call.Args...)
	if message := printedMessage(call); message != nil {
		operands[len(operands)-1] = message
	}
	out := b.op(op, operands...)
	switch {
	case isBuiltin:
		out.Args = out.Args[1:]
		out.Call = &ir.Call{Mode: ir.Builtin, Func: ir.Symbol{Name: builtin.Name()}, Method: builtin.Name()}
	case callee == nil:
		out.Call = signed(&ir.Call{Mode: ir.Dynamic}, call.Signature())
	case call.IsInvoke():
		out.Call = b.named(callee, call.Value.Type())
	default:
		out.Args = out.Args[1:]
		out.Call = b.named(callee, nil)
		if callee.Signature().TypeParams() != nil || callee != callee.Origin() {
			instance := *out.Call
			out.Call = signed(&instance, call.Signature())
			if arguments := call.Value.(*ssa.Function).TypeArgs(); len(arguments) > 0 {
				instance.TypeArgument = typeSymbol(arguments[0])
			}
		}
	}
	return out
}

// named describes a call of callee, on a receiver of the given static type if any.
func (b *builder) named(callee *types.Func, receiver types.Type) *ir.Call {
	call, ok := b.calls[callee]
	if !ok {
		call = signed(&ir.Call{Func: symbolOf(callee), Method: callee.Name(), RPC: rpcOf(callee)}, callee.Signature())
		b.calls[callee] = call
	}
	if receiver == nil || !types.IsInterface(receiver) {
		return call
	}
	invoke := *call
	invoke.Mode, invoke.Interface = ir.Invoke, typeSymbol(receiver)
	return &invoke
}

func signed(call *ir.Call, signature *types.Signature) *ir.Call {
	if signature != nil {
		call.Params, call.Results = classesOf(signature.Params()), classesOf(signature.Results())
	}
	return call
}

func assigned(address ssa.Value) bool {
	return slices.ContainsFunc(*address.Referrers(), func(user ssa.Instruction) bool {
		store, ok := user.(*ssa.Store)
		return ok && store.Addr == address
	})
}

func used(value ssa.Value) bool {
	return slices.ContainsFunc(*value.Referrers(), func(user ssa.Instruction) bool {
		part, isPart := user.(*ssa.Extract)
		return !isPart || used(part)
	})
}

func errorUnused(call *ssa.Call) bool {
	results, isTuple := call.Type().(*types.Tuple)
	if !isTuple {
		return classOf(call.Type()) == ir.Error && !used(call)
	}
	last := results.Len() - 1
	return last >= 0 && classOf(results.At(last).Type()) == ir.Error &&
		!slices.ContainsFunc(*call.Referrers(), func(user ssa.Instruction) bool {
			part, isPart := user.(*ssa.Extract)
			return isPart && part.Index == last && used(part)
		})
}

// passedUp recognises "return f()" and the usual test that follows a call.
func passedUp(call *ssa.Call) bool {
	results := call.Call.Signature()
	if results == nil || !slices.Contains(classesOf(results.Results()), ir.Error) || errorUnused(call) {
		return false
	}
	block := call.Block()
	if onError := errorBranch(block); onError != nil {
		block = onError
	}
	var last ssa.Value
	for _, instr := range block.Instrs {
		switch instr := instr.(type) {
		case *ssa.Store:
			// Where a function defers, its results are variables.
			if classOf(instr.Val.Type()) == ir.Error {
				last = instr.Val
			}
		case *ssa.Call:
			if params := instr.Call.Signature(); params != nil && block != call.Block() && params.Params().Len() == 2 && classOf(params.Params().At(1).Type()) == ir.Request {
				return false
			}
		case *ssa.Panic:
			return true
		case *ssa.Return:
			if len(instr.Results) == 0 {
				return block != call.Block() && slices.ContainsFunc(call.Parent().Params, func(p *ssa.Parameter) bool { return classOf(p.Type()) == ir.Writer })
			}
			if last == nil {
				last = instr.Results[len(instr.Results)-1]
			}
			_, constant := last.(*ssa.Const)
			_, merged := last.(*ssa.Phi)
			if part, isPart := last.(*ssa.Extract); isPart {
				// Another call's results mean that the function has gone on.
				merged = part.Tuple != call
			}
			return classOf(last.Type()) == ir.Error && !constant && !merged
		}
	}
	return false
}
