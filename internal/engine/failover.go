package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// picksPeer reports whether each turn of a retry chooses anew whom it calls: it asks a
// function whose name says that it chooses, or it ends when no one is left.
func (m *machine) picksPeer(retry *trace.Retry) bool {
	site, call := retry.At.Site, retry.Operation.Beside(retry.At)
	if inClosure(retry.Operation, call, func(body *ir.Func) bool { return slices.ContainsFunc(body.Instrs, chooses) }) {
		return true
	}
	fn := m.function(site.Func)
	loop := fn.loopAt(site)
	if loop == nil {
		recurs := retry.At.Call != nil && retry.Library == "" && retry.Attempts != 2
		return recurs && slices.ContainsFunc(fn.Instrs, chooses)
	}
	return slices.ContainsFunc(fn.Body(loop), chooses) || fn.runsOutOfPeers(loop, call) || fn.usesUpList(loop)
}

// usesUpList reports whether a loop goes on while a list that it changes has elements.
func (fn *function) usesUpList(loop *ir.Loop) bool {
	header := &fn.Blocks[loop.First]
	return header.Exit == ir.Branch && slices.ContainsFunc(fn.Instrs[header.First:header.End], func(in ir.Instr) bool {
		if in.Call == nil || in.Call.Mode != ir.Builtin || in.Call.Method != "len" {
			return false
		}
		list := fn.InstrOf(in.Args[0])
		return list != nil && list.Op == ir.OpPhi && in.Args[0] >= fn.Register(header.First)
	})
}

// runsOutOfPeers reports whether a loop gets the receiver or the address of a call anew in each turn, and ends when there is none.
func (fn *function) runsOutOfPeers(loop *ir.Loop, at *trace.Path) bool {
	if at == nil {
		return false
	}
	call := fn.callAt(at)
	return call != nil && call.Call.Mode != ir.Dynamic && slices.ContainsFunc(call.Args, func(arg ir.Ref) bool {
		if in := fn.InstrOf(arg); in != nil && in.Op == ir.OpLoad && fn.fieldAt(in.Args[0]) != "" && fn.endsWithout(loop, fn.InstrOf(in.Args[0]).Args[0]) {
			return true
		}
		return fn.endsWithout(loop, arg)
	})
}

// endsWithout reports whether a loop gets a value in each turn, and has a way out that compares it with a constant.
func (fn *function) endsWithout(loop *ir.Loop, peer ir.Ref) bool {
	if peer < fn.Register(fn.Blocks[loop.First].First) || peer >= fn.Register(fn.Blocks[loop.End-1].End) {
		return false
	}
	source := fn.InstrOf(peer)
	if source.Class == ir.Int || source.Class == ir.Error {
		return false
	}
	if source.Op == ir.OpExtract {
		source = fn.InstrOf(source.Args[0])
	}
	return (source.Op == ir.OpCall || source.Op == ir.OpPhi) && slices.ContainsFunc(fn.Blocks[loop.First:loop.End], func(block ir.Block) bool {
		test := fn.exitTest(loop, block)
		return test != nil && test.Args[0] == peer
	})
}

// chooses reports whether an instruction calls what says, by its name, type or package, that it picks one object of several.
func chooses(in ir.Instr) bool {
	call := in.Call
	if call != nil && len(call.Results) > 0 && call.Results[0] == ir.String {
		return ir.Mentions(call.Method, "nexturl", "nextaddr", "nexthost", "nextendpoint", "nextserver")
	}
	if call == nil || len(call.Results) == 0 || !slices.Contains([]ir.Class{ir.Pointer, ir.Interface, ir.Any, ir.Struct}, call.Results[0]) {
		return false
	}
	return ir.Mentions(call.Method, "next", "pick", "choose", "random") || ir.Mentions(call.Func.Short(), "hostpool", "balancer", "roundrobin")
}
