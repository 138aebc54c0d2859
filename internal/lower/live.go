package lower

import (
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/resilvet/resilvet/internal/ir"
)

// live finds the instructions that can affect a call, a branch, a result or
// memory that outlives the function. Most of the rest formats log lines.
func (b *builder) live() map[ssa.Instruction]bool {
	live := map[ssa.Instruction]bool{}
	fills := map[ssa.Instruction][]ssa.Instruction{}
	var work []ssa.Instruction
	mark := func(instr ssa.Instruction) {
		if !live[instr] {
			live[instr] = true
			work = append(work, instr)
		}
	}
	for _, block := range b.order {
		for _, instr := range block.Instrs {
			if store, ok := instr.(*ssa.Store); ok {
				if local, ok := addressRoot(store.Addr).(*ssa.Alloc); ok {
					fills[local] = append(fills[local], store)
					continue
				}
			}
			if b.essential(instr) {
				mark(instr)
			}
		}
	}
	var operands []*ssa.Value
	for len(work) > 0 {
		instr := work[len(work)-1]
		work = work[:len(work)-1]
		for _, store := range fills[instr] {
			mark(store)
		}
		operands = instr.Operands(operands[:0])
		if call, ok := instr.(ssa.CallInstruction); ok && onlyPrints(call.Common()) {
			operands = operands[:len(operands)-1]
			if _, deferred := instr.(*ssa.Defer); deferred {
				operands = operands[:len(operands)-1]
			}
		}
		for _, operand := range operands {
			if source, ok := (*operand).(ssa.Instruction); ok {
				mark(source)
			}
		}
	}
	return live
}

func (b *builder) essential(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Call:
		return !decorates(instr.Common())
	case *ssa.Go, *ssa.Defer, *ssa.Store, *ssa.MapUpdate, *ssa.Send, *ssa.Select, *ssa.If, *ssa.Return:
		return true
	case *ssa.UnOp:
		return instr.Op == token.ARROW
	case *ssa.BinOp:
		// Jitter that is computed and never used is a finding.
		return b.class(instr.Type()) == ir.Duration
	case *ssa.Alloc:
		// So is a client that is built and never used.
		return typeSymbol(instr.Type()) == ir.Symbol{Package: "net/http", Name: "Client"}
	}
	return false
}

// onlyPrints reports whether the last argument is a list of values to print.
func onlyPrints(call *ssa.CallCommon) bool {
	signature := call.Signature()
	if signature == nil || !signature.Variadic() || len(call.Args) == 0 {
		return false
	}
	list, ok := signature.Params().At(signature.Params().Len() - 1).Type().(*types.Slice)
	if !ok {
		return false
	}
	callee := calleeOf(call)
	if callee == nil || callee.Pkg() == nil {
		return false
	}
	if callee.Pkg().Path() == "fmt" {
		return strings.HasPrefix(callee.Name(), "Print")
	}
	element, ok := list.Elem().Underlying().(*types.Interface)
	return ok && element.Empty() && signature.Results().Len() == 0 || logs(callee.Pkg().Path())
}

// printedMessage returns the text that a logger's list of values begins with, or nil. It stands for the list, as a format would.
func printedMessage(call *ssa.CallCommon) ssa.Value {
	if !onlyPrints(call) || call.Signature().Params().Len() > 1 {
		return nil
	}
	list, ok := call.Args[len(call.Args)-1].(*ssa.Slice)
	if path := calleeOf(call).Pkg().Path(); !ok || path != "fmt" && !logs(path) && !call.IsInvoke() {
		return nil
	}
	for _, instr := range list.Block().Instrs {
		if store, ok := instr.(*ssa.Store); ok && addressRoot(store.Addr) == list.X {
			if boxed, ok := store.Val.(*ssa.MakeInterface); ok {
				if text, ok := boxed.X.(*ssa.Const); ok {
					return text
				}
			}
			break
		}
	}
	return nil
}

func logs(path string) bool {
	return path == "log" || path == "log/slog" || path == "go.uber.org/zap" || strings.HasSuffix(path, "/logrus")
}

// decorates reports whether a call does nothing but compute its result.
func decorates(call *ssa.CallCommon) bool {
	if builtin, ok := call.Value.(*ssa.Builtin); ok {
		return builtin.Name() == "len" || builtin.Name() == "cap" || builtin.Name() == "append"
	}
	callee := calleeOf(call)
	if callee == nil || callee.Pkg() == nil || callee.Signature().Recv() != nil {
		return false
	}
	switch path := callee.Pkg().Path(); path {
	case "strings", "strconv", "path", "math", "unicode":
		return true
	case "fmt":
		return strings.HasPrefix(callee.Name(), "Sprint")
	default:
		return logs(path) && callee.Signature().Results().Len() > 0
	}
}

// calleeOf returns the function or interface method that a call names, if any.
func calleeOf(call *ssa.CallCommon) *types.Func {
	if call.IsInvoke() {
		return call.Method
	}
	if function, ok := call.Value.(*ssa.Function); ok {
		callee, _ := function.Object().(*types.Func)
		return callee
	}
	return nil
}

// addressRoot returns the variable or pointer that an address lies within.
func addressRoot(address ssa.Value) ssa.Value {
	for {
		switch inner := address.(type) {
		case *ssa.FieldAddr:
			address = inner.X
		case *ssa.IndexAddr:
			address = inner.X
		default:
			return address
		}
	}
}
