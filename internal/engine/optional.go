package engine

import (
	"go/token"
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

// markCleanUp is for the calls that a dependency defers. One on a context of its own is not what its caller asked for.
func markCleanUp(calls []*trace.Call) {
	for _, call := range calls {
		call.Unsure = call.Unsure || call.Context.Origin == trace.Background && call.Context.At.Own() != call.Context.At
	}
}

// choosesByScheme reports whether a dependency has come here by the scheme of an address, which may as well be one that needs no dial.
func (m *machine) choosesByScheme() bool {
	for f := m.frame; f != nil && !f.Own; f = f.caller {
		if f.spells("ws") && f.spells("http") && f.reads("net/url.URL.Scheme") {
			return true
		}
	}
	return false
}

// switchedOff reports whether the way here, in another package, passes a test for a part that the program need not have.
// Only that package can speak for such a call.
func (m *machine) switchedOff() bool {
	for f := m.frame; f != nil; f = f.caller {
		if f.Symbol.Package == m.Package.Path {
			continue
		}
		for at := f.block; at > 0; at = f.Blocks[at].Dom {
			if test := &f.Blocks[f.Blocks[at].Dom]; test.Exit == ir.Branch && len(f.Blocks[at].Preds) == 1 && f.asksForPart(test, slices.Index(test.Succs, at)) {
				return true
			}
		}
	}
	return false
}

// asksForPart reports whether a side of an undecided branch is taken only if a field is set or,
// in a dependency, if a value has some further methods or a field is left empty.
func (f *frame) asksForPart(block *ir.Block, side int) bool {
	test := f.InstrOf(block.Args[0])
	if test == nil || side < 0 || f.regs[block.Args[0]] == nil {
		return false
	}
	if _, known := f.regs[block.Args[0]].Truth(); known {
		return false
	}
	if test.Op == ir.OpExtract {
		assertion := f.InstrOf(test.Args[0])
		return !f.Own && side == 0 && assertion.Op == ir.OpAssert && assertion.Marks&ir.ToInterface != 0
	}
	// A test that gives up early, for want of a part, asks for one that the program must have.
	if test.Op != ir.OpBinary || test.Args[1] >= 0 || side == 1 && len(f.Blocks[block.Succs[0]].Preds) == 1 {
		return false
	}
	field, against := f.InstrOf(test.Args[0]), f.Consts[^test.Args[1]]
	if field == nil || field.Op != ir.OpMember && (field.Op != ir.OpLoad || f.fieldAt(field.Args[0]) == "") || field.Class == ir.Error {
		return false
	}
	differs := (test.Operator() == token.NEQ) == (side == 0)
	if field.Class == ir.String {
		return !f.Own && !differs && against.Text == ""
	}
	return differs && against.Kind == ir.ConstZero && !field.Class.Scalar()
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
