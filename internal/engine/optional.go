package engine

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// enterDependency runs a function that the user's code calls, and sets apart what it may do only when a setting asks for it.
func (m *machine) enterDependency(fn *function, c *Invocation, captures []*value.Value) (*value.Value, bool) {
	calls, servers := len(m.out.Calls), len(m.out.Servers)
	m.path.sent = false
	result, finished := m.enter(fn, c, captures)
	if !m.path.sent && !m.namesRemote(c.Call.Method) {
		markOptional(m.out.Calls[calls:], c.At)
	}
	m.dropSideServers(servers, c)
	return result, finished
}

// markOptional is for the calls under one call of a dependency that can succeed with none of them. Those that
// are made with nothing of the user's, neither a client nor a context, may belong to a feature that is switched off.
func markOptional(calls []*trace.Call, at *trace.Path) {
	theirs := func(made *trace.Path) bool {
		return made == nil || made.Own() == nil || !made.Site.Func.Own && trace.Same(made.Own(), at)
	}
	for _, call := range calls {
		if trace.Same(call.At.Own(), at) && call.Client != nil && (call.Client.Shared || theirs(call.Client.Built)) && theirs(call.Context.At) {
			call.Unsure, call.Optional = true, true
		}
	}
}

// choosesByScheme reports whether a dependency has come here by the scheme of an address, which may as well be one that needs no dial.
func (m *machine) choosesByScheme() bool {
	for f := m.frame; f != nil && !f.Own; f = f.caller {
		names := func(scheme string) bool {
			return slices.ContainsFunc(f.Consts, func(c ir.Const) bool { return c.Text == scheme })
		}
		if names("ws") && names("http") && f.reads("net/url.URL.Scheme") {
			return true
		}
	}
	return false
}

// namesRemote reports whether a function says by its name that it goes over the network.
func (m *machine) namesRemote(name string) bool {
	return m.mentions(name, "dial", "connect", "login", "client", "url", "request", "get", "fetch", "download", "upload", "send", "post", "publish")
}

// dropSideServers forgets the servers that a dependency has built and started in a call that is not about serving.
// Such a monitor or debug endpoint is usually switched off.
func (m *machine) dropSideServers(first int, c *Invocation) {
	if len(m.out.Servers) == first || m.mentions(c.Call.Method, "serve", "listen", "start", "run") {
		return
	}
	kept := slices.DeleteFunc(m.out.Servers[first:], func(s *trace.Server) bool {
		return trace.Same(s.At.Own(), c.At) && (s.Built == nil || trace.Same(s.Built.Own(), c.At))
	})
	m.out.Servers = m.out.Servers[:first+len(kept)]
}
