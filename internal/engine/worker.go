package engine

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
)

// workerDepth is how many calls below its start a goroutine's loop is still its own, and namedDepth its name.
const (
	workerDepth = 4
	namedDepth  = 2
)

const shortestExpiry = 30 * time.Second

// noteLasting marks the running goroutine as a worker if it is in a service's loop, has a queue to serve, or says that it is one.
func (m *machine) noteLasting() {
	s := &m.scope
	if s.spawn == nil || s.spawn.Lasting {
		return
	}
	// One that first sleeps for long is an expiry timer.
	if wait := m.path.waited; wait != nil && m.path.last == nil && (!wait.Known || wait.Min >= shortestExpiry) {
		s.spawn.Lasting = true
	}
	for loop := s.loop; loop != nil; loop = loop.outer {
		s.spawn.Lasting = s.spawn.Lasting || loop.loop != nil && loop.frame.depth <= s.spawnDepth+workerDepth && loop.frame.runsOn(loop.loop)
	}
	for f := m.frame; f != nil && f.depth > s.spawnDepth && !s.spawn.Lasting; f = f.caller {
		s.spawn.Lasting = f.depth <= s.spawnDepth+namedDepth && f.Own && f.Traits&ir.IsClosure == 0 && namesService(f.Symbol.Name) ||
			f.depth <= s.spawnDepth+workerDepth && slices.ContainsFunc(f.Loops, func(loop ir.Loop) bool { return f.servesQueue(&loop) })
	}
}

// namesService reports whether a function says that it runs on, which a loop in a library would hide.
func namesService(function string) bool {
	name := ir.Fold(ir.LastName(function))
	return strings.HasSuffix(name, "loop") || slices.ContainsFunc([]string{"start", "watch", "listen", "subscribe", "monitor", "consume"}, func(verb string) bool {
		return strings.HasPrefix(name, verb)
	})
}

// runsOn reports whether a loop is a service's: one with no count, that a call's outcome does not end.
func (f *frame) runsOn(loop *ir.Loop) bool {
	return (loop.Kind == ir.OpenLoop || loop.Kind == ir.ChanLoop) && !f.endsAfterCall(loop, func(*ir.Block) bool { return true })
}

// endsAfterCall reports whether the outcome of a call can lead out of a loop, to a block that passes a test.
func (f *frame) endsAfterCall(loop *ir.Loop, counts func(*ir.Block) bool) bool {
	return slices.ContainsFunc(f.Blocks[loop.First:loop.End], func(block ir.Block) bool {
		leaves := slices.ContainsFunc(block.Succs, func(to int32) bool { return to >= loop.End && counts(&f.Blocks[to]) })
		return leaves && slices.ContainsFunc(f.Instrs[block.First:block.End], func(in ir.Instr) bool {
			return in.Op == ir.OpCall && in.Call.Method != "Err" && !takesNext(in.Call.Method) && slices.Contains(in.Call.Results, ir.Error)
		})
	})
}

// servesQueue reports whether a loop waits in a select, or takes items from a channel that f did not make, until it is stopped or fails.
func (f *frame) servesQueue(loop *ir.Loop) bool {
	takes := false
	switch header := &f.Blocks[loop.First]; loop.Kind {
	case ir.OpenLoop:
		takes = slices.ContainsFunc(f.Instrs[header.First:header.End], func(in ir.Instr) bool { return in.Op == ir.OpSelect && in.Marks&ir.Blocking != 0 })
	case ir.ChanLoop:
		source := f.InstrOf(loop.Over)
		takes = source == nil || source.Op == ir.OpCall || source.Op == ir.OpLoad && f.fieldAt(source.Args[0]) != ""
	}
	return takes && !f.endsAfterCall(loop, func(to *ir.Block) bool { return !to.OnError })
}
