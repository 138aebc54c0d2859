package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// picksPeer reports whether a loop of f chooses anew in each turn whose method it calls: it
// ends when none is left, or it asks a function whose name says that it chooses.
func (f *frame) picksPeer(loopAt, operation *trace.Path) bool {
	at := operation.Beside(loopAt)
	i := slices.IndexFunc(f.Loops, func(loop ir.Loop) bool { return loop.Line == loopAt.Site.Line && loop.Column == loopAt.Site.Column })
	if at == nil || i < 0 || loopAt.Site.Func != f.Func {
		return false
	}
	loop, call := &f.Loops[i], f.callAt(at)
	if slices.ContainsFunc(f.Instrs[f.Blocks[loop.First].First:f.Blocks[loop.End-1].End], func(in ir.Instr) bool { return in.Call != nil && chooses(in.Call) }) {
		return true
	}
	if call == nil || call.Call.Mode == ir.Dynamic || len(call.Args) == len(call.Call.Params) {
		return false
	}
	peer := call.Args[0]
	if peer < f.Register(f.Blocks[loop.First].First) || peer >= f.Register(f.Blocks[loop.End-1].End) {
		return false
	}
	source := f.instrOf(peer)
	if source.Op == ir.OpExtract {
		source = f.instrOf(source.Args[0])
	}
	return (source.Op == ir.OpCall || source.Op == ir.OpPhi) && slices.ContainsFunc(f.Blocks[loop.First:loop.End], func(block ir.Block) bool {
		if block.Exit != ir.Branch || !slices.ContainsFunc(block.Succs, func(to int32) bool { return to >= loop.End }) {
			return false
		}
		test := f.instrOf(block.Args[0])
		return test != nil && test.Op == ir.OpBinary && test.Args[0] == peer && test.Args[1] < 0
	})
}

// chooses reports whether a function, or its type or package, says that it picks one object of several.
func chooses(call *ir.Call) bool {
	if len(call.Results) == 0 || !slices.Contains([]ir.Class{ir.Pointer, ir.Interface, ir.Any, ir.Struct}, call.Results[0]) {
		return false
	}
	return ir.Mentions(call.Method, "next", "pick", "choose", "random") || ir.Mentions(call.Func.Short(), "hostpool", "balancer", "roundrobin")
}
