package engine

import (
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// spawned is a goroutine that its starter may yet wait for.
type spawned struct {
	*trace.Spawn
	routine int
	loop    *loopScope
}

// Go runs work in a goroutine. A joined one is waited for by its starter, so it
// stays under the starter's deadlines; guard, if set, limits how many there are.
func (c *Invocation) Go(joined bool, guard *trace.Guard, work func()) {
	outer := c.m.path.guard
	if guard != nil {
		c.m.path.guard = guard
	}
	c.spawn(joined, work)
	c.m.path.guard = outer
}

func (c *Invocation) spawn(joined bool, work func()) {
	m := c.m
	if m.trial != nil {
		return
	}
	outer, start := m.scope, m.fork()
	spawn := &trace.Spawn{At: c.At, Outer: outer.spawn, Guard: m.path.guard}
	spawn.PerRequest = outer.inbound != nil && outer.spawn == nil || outer.inbound == nil && outer.spawn == nil && m.inHandler()
	var each *loopScope
	for loop := outer.loop; loop != nil && each == nil; loop = loop.outer {
		if loop.unbounded {
			each, spawn.Each = loop, loop.at
		}
	}
	m.spawns = append(m.spawns, spawned{spawn, outer.routine, each})
	m.routines++
	m.scope.spawn, m.scope.routine, m.scope.loop, m.scope.breaker = spawn, m.routines, nil, nil
	if !joined {
		m.scope.since, m.scope.write, m.scope.held = m.next(), nil, nil
	}
	m.path = path{}
	tally := m.tally
	work()
	if m.path.dead {
		m.resume(start)
	} else {
		m.heap.Merge(start.heap)
	}
	m.scope, m.path, m.tally = outer, start.path, tally
}

// inHandler reports whether the running code was called with an inbound request.
func (m *machine) inHandler() bool {
	for f := m.frame; f != nil; f = f.caller {
		if f.Own && f.handles() {
			return true
		}
	}
	return false
}

// Await notes that the running code waits for the goroutines that it has started.
func (c *Invocation) Await() { c.m.await() }

func (m *machine) await() {
	for _, s := range m.spawns[max(0, len(m.spawns)-64):] {
		if s.routine != m.scope.routine {
			continue
		}
		s.PerRequest = false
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
	if loop != nil && loop.consumes && loop.frame == m.frame && len(m.spawns) == loop.spawns && !loop.unbounded {
		loop.unbounded = true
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

// Acquire notes that the running code holds a place in a limiter.
func (c *Invocation) Acquire(guard *trace.Guard) { c.m.path.guard = guard }

// Serve runs a handler for one inbound request. Write is the server's WriteTimeout.
func (c *Invocation) Serve(inbound *trace.Inbound, write trace.Limit, handle func()) {
	m := c.m
	if !m.recording() {
		return
	}
	outer := m.scope
	m.routines++
	m.scope = scope{since: m.next(), routine: m.routines, inbound: inbound}
	if write.State == trace.Known {
		m.scope.write = &trace.Deadline{Limit: write, Kind: trace.WriteTimeout, At: c.At, Order: m.next()}
	}
	c.Route("", handle)
	m.scope = outer
}

// Route runs one of the handlers that a request may be given to, on a budget of its own.
func (c *Invocation) Route(pattern string, handle func()) {
	m := c.m
	if !m.recording() {
		return
	}
	outer, tally := m.scope, m.tally
	if m.scope.loop = nil; pattern != "" {
		inbound := trace.Inbound{Protocol: trace.HTTP, At: c.At}
		if outer.inbound != nil {
			inbound = *outer.inbound
		}
		inbound.Route = joinRoutes(inbound.Route, pattern)
		m.scope.inbound = &inbound
	}
	m.subtask(func() *value.Value {
		handle()
		return value.Zero
	})
	m.scope, m.tally = outer, tally
}

func joinRoutes(prefix, pattern string) string {
	if len(prefix) == 0 || prefix[0] != '/' || prefix[len(prefix)-1] != '*' {
		return pattern
	}
	method, path := "", pattern
	for i := range len(pattern) {
		if pattern[i] == ' ' {
			method, path = pattern[:i+1], pattern[i+1:]
			break
		}
	}
	return method + prefix[:max(len(prefix)-2, 0)] + path
}

// Under runs work with a context whose deadline it is expected to keep.
func (c *Invocation) Under(ctx *Context, work func()) {
	outer := c.m.scope.held
	if ctx.Deadline != nil {
		c.m.scope.held = &hold{ctx, outer}
	}
	work()
	c.m.scope.held = outer
}
