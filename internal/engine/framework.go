package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
)

// isExchange reports whether a type is a web framework's handle on one request.
func (m *Models) isExchange(typ ir.Symbol) bool {
	library := m.library(typ.Package)
	return library != nil && slices.Contains(library.Exchanges, typ.Name)
}

// onExchange reports whether a call is of a method of such a handle.
func (m *Models) onExchange(call *ir.Call) bool {
	receiver := call.Func.Name[:max(len(call.Func.Name)-len(call.Method)-1, 0)]
	return receiver != "" && m.isExchange(ir.Symbol{Package: call.Func.Package, Name: receiver})
}

// framed reports whether fn is a web framework's handler or middleware, or helps one.
func (m *machine) framed(fn *function) bool {
	return fn.Own && slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
		if in.Op == ir.OpField {
			owner, _ := ir.SplitField(in.Name)
			return m.Models.isExchange(owner)
		}
		return in.Call != nil && m.Models.onExchange(in.Call)
	})
}

// callsNext reports whether a call asks a framework to run the rest of its chain.
func (m *machine) callsNext(call *ir.Call) bool {
	return call.Method == "Next" && m.Models.onExchange(call)
}

// likeNext reports whether a call has the shape of next(c).
func likeNext(call *ir.Call) bool {
	return call.Mode == ir.Dynamic && len(call.Params) == 1 && slices.Equal(call.Results, []ir.Class{ir.Error})
}

// continuesChain reports whether a call in a framework's middleware hands the request on.
func (m *machine) continuesChain(f *frame, c *Invocation) bool {
	return m.callsNext(c.Call) || likeNext(c.Call) && slices.Contains(f.args(), c.Last()) && m.framed(f.function)
}

// mayContinueChain reports whether f has a way to hand a request on through a framework.
func (m *machine) mayContinueChain(f *frame) bool {
	return slices.ContainsFunc(f.Instrs, func(in ir.Instr) bool { return in.Call != nil && (m.callsNext(in.Call) || likeNext(in.Call)) }) && m.framed(f.function)
}
