package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

// forElement reports whether the goroutine that c starts is for an element of a loop.
// A loop may start one for another reason, or only on a rare event.
func (m *machine) forElement(loop *loopScope, c *Invocation) bool {
	direct := loop.frame == m.frame && loop.loop != nil && loop.source == nil && m.frame.Blocks[m.frame.block].Dom == loop.loop.First
	return direct || m.near(loop) && m.takesInput(c.given(), 3) && (loop.source == nil || m.everyTurn(loop))
}

// stopsAtCount reports whether a loop over an input ends when a counter reaches a constant.
func (fn *function) stopsAtCount(loop *ir.Loop) bool {
	return slices.ContainsFunc(fn.Blocks[loop.First+1:loop.End], func(block ir.Block) bool {
		test := fn.exitTest(loop, block)
		if test == nil || fn.Consts[^test.Args[1]].Number < 2 {
			return false
		}
		counter := fn.InstrOf(test.Args[0])
		return counter != nil && counter.Class == ir.Int && (counter.Op == ir.OpPhi || counter.Op == ir.OpBinary || counter.Op == ir.OpLoad && fn.variableAt(counter.Args[0]) == "")
	})
}

// farthestStart is how many functions of the user's own may lie between a loop and a goroutine that is for its element.
const farthestStart = 2

func (m *machine) near(loop *loopScope) bool {
	between := 0
	for f := m.frame; f != nil && f != loop.frame; f = f.caller {
		between += choose(f.Own && f.Traits&ir.IsClosure == 0 && !slices.Contains(f.Params, ir.Function), 1, 0)
	}
	return between <= farthestStart
}

// everyTurn reports whether a loop comes to the running code for all that it receives from some channel, errors aside, with no timer to pace it.
func (m *machine) everyTurn(loop *loopScope) bool {
	for f := m.frame; f != nil; f = f.caller {
		if f == loop.frame {
			return f.unconditional(loop.loop.First) && m.path.waited == loop.waitedBefore
		}
		if f.Own && !f.unconditional(0) {
			return false
		}
	}
	return false
}

// unconditional reports whether only errors and the choice of a channel lie between a block and the current one.
func (f *frame) unconditional(from int32) bool {
	for at := f.block; at > from; at = f.Blocks[at].Dom {
		test := &f.Blocks[f.Blocks[at].Dom]
		if test.Exit != ir.Branch || len(f.Blocks[at].Preds) > 1 || f.Blocks[test.Succs[0]].OnError || f.Blocks[test.Succs[1]].OnError {
			continue
		}
		in := f.InstrOf(test.Args[0])
		if in != nil && in.Op == ir.OpBinary {
			if in = f.InstrOf(in.Args[0]); in != nil && in.Class != ir.Int {
				return false
			}
		}
		if in == nil || in.Op != ir.OpExtract {
			return false
		}
		if source := f.InstrOf(in.Args[0]); source.Op != ir.OpSelect && source.Op != ir.OpReceive {
			return false
		}
	}
	return true
}

// given returns the arguments of a call, less a func value from out of sight that it calls.
func (c *Invocation) given() []*value.Value {
	if c.Call.Mode == ir.Dynamic && len(c.Args) > len(c.Call.Params) && c.Args[0].Blank() {
		return c.Args[1:]
	}
	return c.Args
}

// takesInput reports whether a goroutine is given, or captures, something that has come in.
func (m *machine) takesInput(args []*value.Value, depth int) bool {
	return slices.ContainsFunc(args, func(arg *value.Value) bool {
		made, ok := value.As[*closure](arg)
		return m.flagsOf(arg)&value.Input != 0 || ok && depth > 0 && slices.ContainsFunc(made.captures, func(v *value.Value) bool {
			return m.takesInput([]*value.Value{v, m.load(v, ir.Other)}, depth-1)
		})
	})
}
