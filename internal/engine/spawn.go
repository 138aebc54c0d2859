package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// spawned is a goroutine that its starter may yet wait for.
type spawned struct {
	*trace.Spawn
	routine int
	loop    *loopScope
	// calls is how many remote calls were made before it.
	calls int
}

// Go runs work in a goroutine. A joined one is waited for by its starter, so it
// stays under the starter's deadlines; guard, if set, limits how many there are.
func (c *Invocation) Go(joined bool, guard *trace.Guard, work func()) {
	c.Guarding(guard, func() { c.spawn(joined, work) })
}

func (c *Invocation) spawn(joined bool, work func()) {
	m := c.m
	if t := m.trial; t != nil {
		if t.inGoroutine && trace.Same(t.op.call.Spawn.At, c.At) {
			work()
		}
		return
	}
	m.noteLasting()
	outer, start := m.scope, m.fork()
	spawn := &trace.Spawn{At: c.At, Outer: outer.spawn, Guard: m.path.guard}
	if spawn.Guard != nil && spawn.Guard.Lock {
		spawn.Guard = nil
	}
	if spawn.Guard == nil {
		spawn.Guard = m.countedLimit()
	}
	spawn.Lasting = m.frame != nil && (m.frame.Traits&ir.IsClosure == 0 || !m.frame.indirect) && m.scope.loop == nil && ir.Mentions(ir.LastName(m.frame.Symbol.Name), "start")
	spawn.PerRequest = outer.spawn == nil && outer.inbound != nil && !(m.frame != nil && m.frame.feedsReader())
	var each *loopScope
	for loop := outer.loop; loop != nil && each == nil; loop = loop.outer {
		if loop.unbounded && m.forElement(loop, c) {
			each, spawn.Each = loop, loop.at
		}
	}
	m.spawns = append(m.spawns, spawned{spawn, outer.routine, each, len(m.out.Calls)})
	m.routines++
	m.scope.spawn, m.scope.routine, m.scope.loop, m.scope.breaker = spawn, m.routines, nil, nil
	if m.frame != nil {
		m.scope.spawnDepth = m.frame.depth
	}
	if !joined {
		m.scope.since, m.scope.write, m.scope.held = m.next(), nil, nil
	}
	m.path = path{server: start.server}
	tally := m.tally
	work()
	start.server = m.path.server
	if m.path.dead {
		m.resume(start)
	} else {
		m.heap.Merge(start.heap, value.Join)
	}
	m.scope, m.path, m.tally = outer, start.path, tally
}

// feedsReader reports whether a function makes a pipe or returns a channel, whose reader waits for the goroutine that writes.
func (fn *function) feedsReader() bool {
	return slices.Contains(fn.Results, ir.Chan) || fn.callsFunc(ir.Symbol{Package: "io", Name: "Pipe"})
}

// piling returns the innermost goroutine start that happens for each element or request, or nil.
func (s *scope) piling() *trace.Spawn {
	spawn := s.spawn
	for spawn != nil && spawn.Each == nil && !spawn.PerRequest {
		spawn = spawn.Outer
	}
	return spawn
}

// Schedule runs work in a goroutine once a timer or a context has fired. Those that are set together need not fire together.
func (c *Invocation) Schedule(work func()) {
	c.spawn(false, func() {
		c.m.scope.spawn.Each, c.m.scope.spawn.PerRequest = nil, false
		work()
	})
}

// Await notes that the running code waits for the goroutines that it has started.
func (c *Invocation) Await() { c.m.await() }

// maxAwaited bounds how far back a wait looks for its goroutines, among those that they started in turn.
const maxAwaited = 1024

func (m *machine) await() {
	for _, s := range m.spawns[max(0, len(m.spawns)-maxAwaited):] {
		if s.routine != m.scope.routine {
			continue
		}
		s.PerRequest = false
		// A fan-out over what may be settings, which is waited for, does not pile up.
		if s.loop != nil && s.loop.presumed {
			s.Each = nil
		}
		for loop := m.scope.loop; loop != nil; loop = loop.outer {
			if loop == s.loop {
				s.Each = nil
			}
		}
	}
}

// received notes a receive from a channel that is no timer: the next item of a
// consuming loop, a token from a pool, or the end of a goroutine.
func (m *machine) received(from *value.Value) {
	loop := m.scope.loop
	if made, ok := value.As[*channel](from); ok && m.trial == nil && made.spawns < len(m.spawns) && made.task == m.task && made.routine == m.scope.routine && (loop == nil || loop.source != m.frame.instr) {
		m.await()
	}
	if loop != nil && loop.consumes && loop.frame == m.frame && (len(m.spawns) == loop.spawns && !loop.unbounded || loop.source == m.frame.instr) {
		loop.unbounded, loop.source = true, m.frame.instr
		return
	}
	if loop != nil && len(m.spawns) == loop.spawns || m.scope.spawn != nil && loop == nil {
		m.path.guard = &trace.Guard{Name: "token channel"}
		if made, ok := value.As[*channel](from); ok {
			m.path.guard = &made.guard
		}
	}
	m.await()
}

// giveUp notes a select between a timer and the answer of a goroutine. If the
// goroutine's calls can be cancelled, the timer may well end them. In a dependency,
// such a race is the timeout that it offers.
func (m *machine) giveUp(s *selection) {
	if !slices.ContainsFunc(s.cases, func(c *selectCase) bool { timer, _ := m.settingOf(c.channel); return timer != nil }) {
		return
	}
	for _, c := range s.cases {
		made, ok := value.As[*channel](c.channel)
		if !ok || c.send || made.routine != m.scope.routine || made.task != m.task {
			continue
		}
		// A command that gives up ends, and its goroutines with it.
		exits := m.Package.Name == "main" || m.frame.callsAny("fatal", "exit")
		cancels := !m.frame.Own || m.frame.callsAny("cancel")
		for _, started := range m.spawns[made.spawns:] {
			for _, call := range m.out.Calls[started.calls:] {
				for _, retry := range call.Retries {
					retry.Timed = retry.Timed || exits && call.Inbound == nil
				}
				call.Unsure = call.Unsure || call.Spawn == started.Spawn && (call.Context.Cancel != nil || cancels) && call.Context.Deadline == nil
			}
		}
	}
}

// callsAny reports whether a function calls one whose name mentions any of the words.
func (fn *function) callsAny(words ...string) bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Call != nil && ir.Mentions(in.Call.Method, words...) })
}

// answersHere reports whether a call is made by a goroutine that the user's code has started, and may wait for.
func (m *machine) answersHere(call *trace.Call) bool {
	spawn := call.Spawn
	return spawn != nil && spawn.Outer == m.scope.spawn && spawn.Each == nil && !spawn.Lasting &&
		spawn.At.Site.Func.Own && m.function(spawn.At.Site.Func).mayAwait()
}

// Each runs the body of a loop over items. If it is unbounded, the input decides how many there are.
func (c *Invocation) Each(unbounded bool, body func()) {
	m := c.m
	outer := m.scope.loop
	m.scope.loop = &loopScope{at: c.At, outer: outer, frame: m.frame, items: true, unbounded: unbounded, spawns: len(m.spawns)}
	body()
	m.scope.loop = outer
}

// mayAwait reports whether a function's own body has a way to wait for goroutines.
func (fn *function) mayAwait() bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
		return in.Op == ir.OpReceive || in.Op == ir.OpSelect || in.Call != nil && in.Call.Method == "Wait"
	})
}

// assumeAwaited gives the benefit of the doubt to a function that was not run to its end.
func (m *machine) assumeAwaited(fn *function, started []spawned) {
	for _, s := range started {
		if s.routine != m.scope.routine {
			continue
		}
		s.PerRequest = false
		if s.loop != nil && (m.scope.loop.within(s.loop) || s.loop.frame != nil && s.loop.frame.function == fn) {
			s.Each = nil
		}
	}
}
