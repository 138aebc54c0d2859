package engine

import (
	"go/token"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Guarding runs work while holding a place in a limiter, if there is one.
func (c *Invocation) Guarding(guard *trace.Guard, work func()) {
	outer := c.m.path.guard
	if guard != nil {
		c.m.path.guard = guard
	}
	work()
	c.m.path.guard = outer
}

// Lock notes that the running code takes or releases a mutex.
func (c *Invocation) Lock(mutex *value.Value, held bool) {
	m := c.m
	m.tally.local++
	if !m.recording() || mutex.Object == nil || mutex.Object.Name == "" {
		return
	}
	guard := m.locks[mutex.Object.Name]
	if guard == nil {
		name := mutex.Object.Name
		guard = &trace.Guard{Name: "lock " + name[strings.LastIndexByte(name, '/')+1:], Built: c.At, Size: 1, Lock: true}
		m.locks[name] = guard
	}
	if held && m.path.guard == nil {
		m.path.guard = guard
	} else if !held && m.path.guard == guard {
		m.path.guard = nil
	}
}

// Acquire notes that the running code holds a place in a limiter.
func (c *Invocation) Acquire(guard *trace.Guard) { c.m.path.guard = guard }

// Admit notes a test-and-set of a flag, which lets one goroutine start at a time.
func (c *Invocation) Admit() { c.m.admit(c.At) }

func (m *machine) admit(at *trace.Path) {
	if at.Site.Func.Own && (m.scope.spawn == nil || m.scope.spawn.PerRequest) {
		m.path.guard = busyFlag(at)
	}
}

func busyFlag(at *trace.Path) *trace.Guard {
	return &trace.Guard{Name: "busy flag", Built: at, Size: 1}
}

// flipsFlag reports whether an instruction sets a bool field or package variable that fn also reads, and so may have tested first.
func (fn *function) flipsFlag(in *ir.Instr) bool {
	return in.Op == ir.OpStore && in.Class == ir.Bool && in.Args[1] < 0 && fn.reads(fn.variableAt(in.Args[0]))
}

// marksBusy reports whether an instruction puts a constant in a map under a key that fn looks up too, and so may have tested first.
func (fn *function) marksBusy(set *ir.Instr) bool {
	return set.Args[2] < 0 && slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Op == ir.OpLookup && fn.sameOperand(in.Args[1], set.Args[1], 2) })
}

// noteBusy takes it for a limit when a goroutine sets a flag or a state that its starter has read.
func (m *machine) noteBusy(f *frame) {
	spawn := m.scope.spawn
	if spawn == nil || spawn.Guard != nil {
		return
	}
	variable, depth := f.variableAt(f.instr.Args[0]), 0
	for each := range spawn.At.Outward() {
		if depth++; variable == "" || !each.Site.Func.Own || depth > countingDepth {
			return
		}
		if m.consults(m.function(each.Site.Func), variable) {
			spawn.Guard = busyFlag(f.position())
			return
		}
	}
}

// maxConsulted bounds the functions that are searched for a read of one variable.
const maxConsulted = 32

// consults reports whether a function reads a variable, itself or through predicates of the user's own.
func (m *machine) consults(starter *function, variable string) bool {
	found := []*function{starter}
	add := func(fn *function) {
		if fn != nil && slices.Equal(fn.Results, []ir.Class{ir.Bool}) && len(found) < maxConsulted && !slices.Contains(found, fn) {
			found = append(found, fn)
		}
	}
	for i := 0; i < len(found); i++ {
		if found[i].reads(variable) {
			return true
		}
		for _, body := range found[i].Closures {
			add(m.function(body))
		}
		for _, in := range found[i].Instrs {
			if in.Op == ir.OpCall && slices.Equal(in.Call.Results, []ir.Class{ir.Bool}) {
				add(m.ownTarget(in.Call))
			}
		}
	}
	return false
}

// setsState reports whether an instruction gives a field or a package variable a constant that may say whether work is under way.
func (fn *function) setsState(in *ir.Instr) bool {
	return in.Op == ir.OpStore && in.Args[1] < 0 && (in.Class == ir.Bool || in.Class == ir.String || in.Class == ir.Pointer) && fn.variableAt(in.Args[0]) != ""
}

// noteAcknowledgement takes it for a limit when a goroutine acknowledges its message: a broker holds back the next ones until then.
func (m *machine) noteAcknowledgement(call *ir.Call) {
	if !acknowledges(call) || m.frame == nil {
		return
	}
	if spawn := m.scope.piling(); spawn != nil && spawn.Each != nil && spawn.Guard == nil {
		spawn.Guard = &trace.Guard{Name: "unacknowledged messages", Built: m.frame.position()}
	}
}

func acknowledges(call *ir.Call) bool { return call.Method == "Ack" }

// countingDepth is how many calls before a goroutine's start a count of those that run may be tested.
const countingDepth = 4

// countedLimit returns a guard if the code on the way to a goroutine has read a limit on how many run.
func (m *machine) countedLimit() *trace.Guard {
	for f := m.frame; f != nil && f.Own && m.frame.depth-f.depth < countingDepth; f = f.caller {
		for _, in := range f.Instrs {
			if in.Op != ir.OpBinary || in.Class != ir.Bool && in.Operator() != token.SUB {
				continue
			}
			if slices.ContainsFunc(in.Args, func(ref ir.Ref) bool { return m.namesLimit(f.function, ref) }) && !slices.ContainsFunc(in.Args, func(ref ir.Ref) bool { return ref < 0 }) {
				return &trace.Guard{Name: "counted limit", Built: f.at.Extend(f.site(in.Line, in.Column), nil)}
			}
		}
	}
	return nil
}

// namesLimit reports whether an operand is read from a variable that says how many may run at once.
func (m *machine) namesLimit(fn *function, ref ir.Ref) bool {
	in := fn.InstrOf(ref)
	return in != nil && in.Op == ir.OpLoad && in.Class == ir.Int &&
		m.mentions(ir.LastName(fn.variableAt(in.Args[0])), "concurren", "parallel", "inflight", "maxworkers", "maxactive", "maxrunning", "maxjobs")
}

func (fn *function) reads(variable string) bool {
	return variable != "" && slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Op == ir.OpLoad && fn.variableAt(in.Args[0]) == variable })
}

// variableAt returns the field or package variable that an operand is the address of, if any.
func (fn *function) variableAt(address ir.Ref) string {
	if address < 0 && fn.Consts[^address].Kind == ir.ConstGlobal {
		return fn.Consts[^address].Symbol.String()
	}
	return fn.fieldAt(address)
}

// fieldAt returns the field that an operand is the address of, if any.
func (fn *function) fieldAt(address ir.Ref) string {
	if in := fn.InstrOf(address); in != nil {
		return in.Name
	}
	return ""
}

// Limited runs an operation that holds a place in a limiter for as long as it lasts. A nil guard is none.
func (c *Invocation) Limited(guard *trace.Guard, work func() *value.Value) *value.Value {
	if guard == nil {
		return work()
	}
	var result *value.Value
	c.Guarding(guard, func() { result = work() })
	return result
}
