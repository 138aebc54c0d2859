// Package notimeout reports calls, dials and servers that can wait for ever.
package notimeout

import (
	"cmp"
	"fmt"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	named, dropped := map[uint64]bool{}, map[uint64]bool{}
	preferred := map[alternatives]bool{}
	for _, call := range p.Calls {
		if call.AtHand != nil && hangs(call) {
			dropped[rule.Key(call.At, call.Context.At)] = true
		}
		if call.Client == nil || !call.Client.Shared {
			preferred[alternativesOf(call)] = true
		}
	}
	for _, call := range p.Calls {
		if call.Probe != nil || call.Local || call.ServesDependency() {
			continue
		}
		if kind := kinds[call.Protocol]; kind != "" && hangs(call) {
			named[call.Client.ID()] = true
			lastResort := call.Client.Shared && preferred[alternativesOf(call)]
			if f := endless(kind, call); lastResort || dropped[rule.Key(call.At, call.Context.At)] {
				p.Tell(kind, f.Key)
			} else {
				p.Add(f)
			}
		} else {
			checkPolicy(p, call)
		}
	}
	checkClients(p, named)
	checkServers(p)
	checkUnits(p)
	checkExposures(p)
}

// alternatives is equal for one request that a function sends in different ways on different branches.
type alternatives struct {
	function       *ir.Func
	caller         uint64
	after          *trace.Call
	callee, target string
}

func alternativesOf(call *trace.Call) alternatives {
	same := alternatives{function: call.At.Site.Func, after: call.After, callee: ir.LastName(call.At.Callee()), target: call.Method + call.Target}
	if call.At.Parent != nil {
		same.caller = call.At.Parent.ID
	}
	return same
}

var kinds = map[trace.Protocol]string{trace.HTTP: "http", trace.GRPC: "grpc", trace.Dial: "dial", trace.Handshake: "dial"}

// hangs reports whether the source shows that nothing ends the call.
func hangs(call *trace.Call) bool {
	origin := call.Context.Origin
	return call.Endless() && !call.Unsure && (origin.Endless() || origin == trace.HTTPInbound || call.AtHand != nil)
}

func endless(kind string, call *trace.Call) rule.Fault {
	client, ctx := call.Client, call.Context
	f := rule.Fault{
		Kind: kind, Via: call.At, Cause: client.Built, Warning: ctx.Origin == trace.HTTPInbound,
		Topic: call.At.Own(), Lesser: true,
		Key:   trace.Mix(rule.Key(call.At, ctx.At), client.ID()),
		Steps: []rule.Step{{At: call.At, Message: call.String() + " is made here"}, {At: client.Built, Message: client.Name + " is built here, with no timeout"}},
	}
	reason := "has no context"
	if ctx.Origin != trace.Absent {
		reason = "has a context with no deadline"
		f.Steps = append(f.Steps, rule.Step{At: ctx.At, Message: origins[ctx.Origin]})
		// Where the context arrives by parameter, the fault is where it is passed in.
		for each := range ctx.At.Own().Outward() {
			if ctx.Origin == trace.HTTPInbound {
				break
			}
			if f.Through = call.At.Beside(each); f.Through != nil {
				break
			}
		}
	} else if call.At.InDependencyGivenContext() {
		reason = "gets no deadline"
	} else {
		f.Steps = append(f.Steps, rule.Step{At: call.Request.Built, Message: "the request is built here, with no context"})
	}
	f.At = []*trace.Path{client.Built, f.Through}
	name := client.Name
	if built := client.Built; !client.Shared && !built.Site.Func.Own {
		name, f.Kin = name+" in "+built.Site.Func.Symbol.Package, built
	}
	// A dependency may have several ways to make one call.
	if own := call.At.Own(); own != call.At {
		f.Twin = own
	} else if kind == "dial" {
		// A function's dial and its handshake are ended by one deadline.
		f.Twin = trace.Declaration(call.At.Site.Func)
	}
	f.Message = fmt.Sprintf("%s can wait for ever: %s has no timeout, and the call %s", call, name, reason)
	switch {
	case client.Shared:
		f.At, f.Cause, f.Shared, f.Steps[1].At = f.At[1:], nil, client.Name, nil
	case kind == "dial" && trace.Same(client.Built, call.At):
		f.Message = fmt.Sprintf("%s can wait for as long as the system lets it: %s has no timeout", call, name)
	case kind == "http":
		f.Repair, f.RepairAt = finding.ClientTimeout, client.Built
	}
	return f
}

var origins = map[trace.Origin]string{
	trace.Background:  "the context begins here, with no deadline",
	trace.Detached:    "WithoutCancel drops any deadline here",
	trace.HTTPInbound: "this server gives its requests no deadline",
}

func checkServers(p *rule.Pass) {
	type start struct {
		function ir.Symbol
		after    *trace.Server
	}
	first := map[start]*trace.Path{}
	for _, server := range p.Servers {
		if server.Local || server.ReadHeader.State != trace.None || server.Read.State != trace.None {
			continue
		}
		name := server.Name
		if built := server.Built; built != nil && !built.Site.Func.Own {
			name += " in " + built.Site.Func.Symbol.Package
		}
		// Bare starters on different branches, as for TLS or none, are one server.
		var kin *trace.Path
		if fn := server.At.Site.Func; trace.Same(server.Built, server.At) && fn.Own {
			same := start{fn.Symbol, server.After}
			first[same] = cmp.Or(first[same], server.At)
			kin = first[same]
		}
		p.Add(rule.Fault{
			Kind: "server", Kin: kin, At: []*trace.Path{server.Built}, Via: server.At, Cause: server.Built, Key: rule.Key(server.Built, server.At),
			Message: name + " has neither ReadHeaderTimeout nor ReadTimeout, so a slow client can hold a connection for ever",
			Steps:   []rule.Step{{At: server.Built, Message: "the server is built here"}, {At: server.At, Message: "it is started here"}},
			Repair:  finding.ServerTimeout, RepairAt: server.Built,
		})
	}
}

func checkUnits(p *rule.Pass) {
	for _, slip := range p.Slips {
		if !slip.At.Site.Func.Own && (slip.Written == nil || !slip.Written.Site.Func.Own) {
			continue
		}
		f := rule.Fault{
			Kind: "unit", At: []*trace.Path{slip.Written, slip.At}, Via: slip.At, Cause: slip.Written, Key: rule.Key(slip.Written, slip.At),
			Steps: []rule.Step{{At: slip.Written, Message: "the value is written here"}, {At: slip.At, Message: "it is given to " + slip.Name + " here"}},
		}
		switch slip.Kind {
		case trace.BareNumber:
			f.Message = fmt.Sprintf("%s is given the bare number %d, which means %s", slip.Name, int64(slip.Value), slip.Value)
			f.Repair, f.RepairAt = finding.AddUnit, slip.At
		case trace.UnitTwice:
			f.Message = slip.Name + " is given a duration that is multiplied by a unit a second time"
		case trace.UnitAdded:
			f.Message = slip.Name + " is given a number with its unit added to it, not multiplied"
		}
		if slip.Kind != trace.BareNumber {
			f.At = f.At[1:]
		}
		if slip.Kind != trace.BareNumber && slip.Value > 0 {
			f.Message += ", which makes " + slip.Value.String()
		}
		p.Add(f)
	}
}
