package notimeout

import (
	"cmp"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

// census is what a package shows of the clients that one line builds.
type census struct {
	built *trace.Path
	// limited is set when any of them has a timeout, or says that it wants none.
	limited         bool
	handedOut, used bool
	// doubtful is a use whose context comes from out of sight.
	doubtful *trace.Call
}

// checkClients reports the clients with no timeout that no call has named.
func checkClients(p *rule.Pass, named map[uint64]bool) {
	var all []*census
	byLine := map[uint64]*census{}
	of := func(client *trace.Client) *census {
		c := byLine[client.ID()]
		if c == nil {
			c = &census{built: client.Built}
			byLine[client.ID()] = c
			if !named[client.ID()] && !client.Shared && !client.ByLibrary && p.Here(client.Built) && client.Built.Site.Func.Own {
				all = append(all, c)
			}
		}
		c.limited = c.limited || client.Timeout.State != trace.None || client.Timeout.Set != nil || client.Header.State != trace.None
		return c
	}
	for _, client := range p.Clients {
		c := of(&client.Client)
		c.handedOut, c.used = c.handedOut || client.HandedOut, c.used || client.Used()
	}
	for _, call := range p.Calls {
		if call.Protocol != trace.HTTP {
			continue
		}
		for client := call.Client; client != nil; client = client.Outer {
			c := of(client)
			if c.used = true; call.Endless() && c.doubtful == nil {
				c.doubtful = call
			}
			c.limited = c.limited || call.Bounded() && call.Context.Deadline != nil && !call.Context.Deadline.At.Site.Func.Own
		}
	}
	firstIn := map[string]*trace.Path{}
	for _, c := range all {
		f := rule.Fault{Kind: "client", Via: c.built, Cause: c.built, Key: rule.Key(c.built), Repair: finding.ClientTimeout, RepairAt: c.built}
		switch {
		case c.limited:
			continue
		case c.doubtful != nil:
			f.Message = "the http.Client has no Timeout, and is used with a context that may have no deadline"
			f.Steps = []rule.Step{{At: c.doubtful.At, Message: c.doubtful.String() + " is made here"}}
		case c.handedOut:
			f.Message = "the http.Client has no Timeout, and is handed to code that may set no deadline"
		case !c.used:
			f.Message = "the http.Client has no Timeout, and nothing in this package shows that its calls have a deadline"
		default:
			continue
		}
		if field := fieldOf(c.built); field != "" {
			firstIn[field] = cmp.Or(firstIn[field], c.built)
			f.Kin = firstIn[field]
		}
		p.Add(f)
	}
}

// fieldOf returns the field that a literal is put straight into, if any. All that are put in one field are one client.
func fieldOf(built *trace.Path) string {
	fn := built.Site.Func
	for _, in := range fn.Instrs {
		if in.Op != ir.OpStore {
			continue
		}
		address, made := fn.InstrOf(in.Args[0]), fn.InstrOf(in.Args[1])
		if address != nil && made != nil && made.Line == built.Site.Line && made.Column == built.Site.Column {
			return address.Name
		}
	}
	return ""
}
