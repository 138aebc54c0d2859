package survey

import (
	"cmp"
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

const clientOutOfSight = "the client is built out of sight"

func limit(l trace.Limit, kind string, at *trace.Path) depmap.Limit {
	out := depmap.Limit{Value: depmap.Span(max(l.Max, 0)), Kind: kind, Setting: printable(l.Setting), Source: place(l.Written, l.Set, at)}
	switch {
	case l.State == trace.None:
		return depmap.Limit{Value: depmap.Endless, Source: place(at)}
	case l.State == trace.Partial:
		out.Why = "set on some paths only"
	case l.State == trace.Known && l.Min != l.Max:
		out.Why = "as little as " + rule.Duration(l.Min) + " on some paths"
	case l.State == trace.Known, l.Max > 0 && l.Setting != "":
	case l.Max > 0:
		out.Why = "a default that can be overridden"
	case l.Derived:
		out.Why = "it is computed from the time that remains"
	case l.Setting != "":
		out.Why = "it comes from a setting with no default in sight"
	default:
		out.Why = "the value of the " + kind + " is out of sight"
	}
	return out
}

func deadline(d *trace.Deadline) depmap.Limit { return limit(d.Limit, d.Kind.String(), d.At) }

func timeouts(call *trace.Call) depmap.Timeouts {
	hidden := depmap.Limit{Why: clientOutOfSight}
	t := depmap.Timeouts{Connect: hidden, Read: hidden, Total: total(call)}
	if c := call.Client; c != nil {
		t.Connect, t.Read = limit(c.Connect, "dial timeout", c.Built), limit(c.Header, "response-header timeout", c.Built)
	}
	if call.Protocol == trace.Dial {
		t.Connect = t.Total
	}
	return t
}

// total returns the limit that ends an attempt first.
func total(call *trace.Call) depmap.Limit {
	var limits []depmap.Limit
	for d := range call.Context.Deadline.Outward() {
		limits = append(limits, deadline(d))
	}
	if len(limits) == 0 {
		return withoutDeadline(call)
	}
	rank := func(l depmap.Limit) depmap.Span {
		if l.Setting != "" {
			return cmp.Or(l.Value, depmap.Endless-1)
		}
		return cmp.Or(l.Value, depmap.Endless)
	}
	return slices.MinFunc(limits, func(a, b depmap.Limit) int { return cmp.Compare(rank(a), rank(b)) })
}

func withoutDeadline(call *trace.Call) depmap.Limit {
	switch client, origin := call.Client, call.Context.Origin; {
	case call.Context.Watched(call.Routine):
		return depmap.Limit{Why: "a timer, or code out of sight, can cancel its context"}
	case client == nil:
		return depmap.Limit{Why: clientOutOfSight}
	case client.Timeout.State != trace.None:
		return limit(client.Timeout, trace.ClientTimeout.String(), client.Built)
	case client.Header.State == trace.Unknown && client.Header.Setting == "":
		return depmap.Limit{Why: "the transport is out of sight", Source: place(client.Built)}
	case origin == trace.OutOfSight && call.AtHand == nil:
		return depmap.Limit{Why: "the client has no timeout, and the context comes from out of sight", Source: place(client.Built)}
	case origin == trace.RPCInbound:
		return depmap.Limit{Value: depmap.Endless, Why: "but for the gRPC caller's deadline", Source: place(client.Built)}
	}
	return depmap.Limit{Value: depmap.Endless, Source: place(call.Client.Built, call.Context.At)}
}

// schedule puts a call's deadlines and retries in the order in which they began.
func schedule(call *trace.Call) depmap.Schedule {
	type ordered struct {
		order int
		layer depmap.Layer
	}
	var layers []ordered
	add := func(d *trace.Deadline, order int, ignored bool) {
		layers = append(layers, ordered{order, depmap.Layer{Deadline: &depmap.Deadline{
			Limit: deadline(d), Ignored: ignored, Client: d.Kind == trace.ClientTimeout || d.Kind == trace.DialTimeout,
			Inbound: d.Kind == trace.HandlerTimeout || d.Kind == trace.WriteTimeout || d.Kind == trace.InboundSetting,
		}}})
	}
	for _, d := range []*trace.Deadline{call.Write, call.AtHand} {
		if d != nil && !call.Context.Deadline.Inherits(d) {
			add(d, -1, true)
		}
	}
	for d := range call.Context.Deadline.Outward() {
		add(d, d.Order, false)
	}
	if call.Context.Deadline == nil {
		// With no deadline, what bounds an attempt is out of sight, or is the wait for an answer.
		t := timeouts(call)
		if last := t.Total; last.Value != depmap.Endless || t.Read.Value != depmap.Endless {
			if t.Read.Value.Finite() || last.Value == depmap.Endless {
				last = t.Read
			}
			layers = append(layers, ordered{call.Order, depmap.Layer{Deadline: &depmap.Deadline{Limit: last, Client: true}}})
		}
	}
	for r, described := range retries(call) {
		layers = append(layers, ordered{r.Order, depmap.Layer{Retry: &described}})
	}
	slices.SortStableFunc(layers, func(a, b ordered) int { return cmp.Compare(a.order, b.order) })
	var s depmap.Schedule
	for _, each := range layers {
		s = append(s, each.layer)
	}
	return s
}
