package engine

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Starts records a server.
func (c *Invocation) Starts(server *trace.Server) {
	server.After, c.m.path.server = c.m.path.server, server
	out := c.Trace()
	out.Servers = append(out.Servers, server)
}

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
	if inbound.Route != "" {
		m.out.Routes = append(m.out.Routes, inbound)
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
		// Middleware that calls on from several branches leads here several times.
		key := trace.MixText(trace.Mix(m.situation(), c.At.ID), pattern)
		if m.routes[key] {
			m.scope = outer
			return
		}
		m.routes[key] = true
		inbound := trace.Inbound{Protocol: trace.HTTP, At: c.At}
		if outer.inbound != nil {
			inbound = *outer.inbound
		}
		inbound.Route = joinRoutes(inbound.Route, pattern)
		inbound.At = c.At
		m.scope.inbound = &inbound
		m.out.Routes = append(m.out.Routes, &inbound)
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
	pathStart := strings.IndexByte(pattern, ' ') + 1
	return pattern[:pathStart] + prefix[:max(len(prefix)-2, 0)] + pattern[pathStart:]
}

// LiftWriteTimeout notes that a handler has replaced the server's WriteTimeout for its request.
func (c *Invocation) LiftWriteTimeout() { c.m.scope.write = nil }

// Under runs work with a context whose deadline it is expected to keep.
func (c *Invocation) Under(ctx *Context, work func()) {
	outer := c.m.scope.held
	if ctx.Deadline != nil {
		c.m.scope.held = &hold{ctx, outer}
	}
	work()
	c.m.scope.held = outer
}

// HandOn runs the rest of a chain of middleware with a request's context. A deadline
// that a middleware made for a call of its own, and did not pass on, is not the rest's to keep.
func (c *Invocation) HandOn(ctx *Context, rest func()) {
	for f := c.m.frame; f != nil; f = f.caller {
		if held := f.held; len(held) > 0 {
			defer func() { f.held = held }()
			f.held = slices.DeleteFunc(slices.Clone(held), func(h heldIn) bool {
				return h.ctx.Deadline.Carried && !ctx.Deadline.Inherits(h.ctx.Deadline)
			})
		}
	}
	c.Under(ctx, rest)
}
