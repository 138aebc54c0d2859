// Package nobulkhead reports goroutines that pile up behind a slow dependency.
package nobulkhead

import (
	"fmt"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, call := range p.Calls {
		if call.Local || call.Protocol == trace.DNS || call.Probe != nil || call.Guard != nil && !call.Guard.Lock {
			continue
		}
		for spawn := call.Spawn; spawn != nil && spawn.Guard == nil; spawn = spawn.Outer {
			if !spawn.At.Site.Func.Own || spawn.Lasting || spawn.Each == nil && !spawn.PerRequest {
				continue
			}
			if mayBeCapped(call, spawn) || p.Told("reported", rule.Key(spawn.At)) {
				break
			}
			p.Tell("reported", rule.Key(spawn.At))
			f := rule.Fault{
				Kind: "request", At: []*trace.Path{spawn.At}, Via: call.At, Through: spawn.At, Cause: spawn.At, Key: rule.Key(spawn.At),
				Kin:     trace.Declaration(spawn.At.Site.Func),
				Message: fmt.Sprintf("each inbound request starts a goroutine that makes %s, and nothing limits how many are waiting", object(call)),
				Steps: []rule.Step{
					{At: spawn.Each, Message: "the input decides how often this loop turns"},
					{At: spawn.At, Message: "the goroutine starts here"}, {At: call.At, Message: call.String() + " is made here"},
				},
			}
			// Goroutines that send at one place are all limited there.
			f.Twin = call.At.Own()
			if spawn.Each != nil {
				f.Kind = "element"
				f.Message = fmt.Sprintf("each element of an unbounded input starts a goroutine that makes %s, and nothing limits how many run at once", object(call))
			}
			p.Add(f)
			break
		}
	}
}

// mayBeCapped gives the benefit of the doubt to a pool that is out of sight: a cache's, or a database's in an ORM or in another package.
func mayBeCapped(call *trace.Call, spawn *trace.Spawn) bool {
	client, elsewhere := call.Client, call.At.Site.Func.Symbol.Package != spawn.At.Site.Func.Symbol.Package
	return client != nil && client.Capped || client == nil && call.Protocol == trace.Cache || call.Protocol == trace.SQL && (client == nil || client.Built == nil && elsewhere)
}

func object(call *trace.Call) string {
	if call.Protocol == trace.HTTP {
		return "an HTTP request"
	}
	return call.String()
}
