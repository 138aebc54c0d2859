package survey

import (
	"cmp"
	"fmt"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/trace"
)

func protection(call *trace.Call) depmap.Protection {
	p := depmap.Protection{Timeouts: timeouts(call), Idempotency: idempotency(call), Bulkhead: bulkhead(call)}
	for _, described := range retries(call) {
		p.Retries = append(p.Retries, described)
	}
	if b := call.Breaker; b != nil {
		p.Breaker = depmap.Fact{Text: b.Library + ": " + cmp.Or(b.Threshold, b.Default, "threshold unknown"), Source: place(b.Built)}
	}
	return p
}

func idempotency(call *trace.Call) depmap.Fact {
	fact := depmap.Fact{Text: "unknown", Source: place(call.Request.Chosen, call.Request.Built)}
	for _, r := range call.Retries {
		if r.FreshKey != nil {
			return depmap.Fact{Text: "new key each attempt", Source: place(r.FreshKey)}
		}
	}
	switch protocol := call.Protocol; {
	case protocol == trace.HTTP && call.Method != "" && !call.Unsafe(), protocol == trace.SQL && call.Method == "SELECT",
		protocol == trace.Dial, protocol == trace.Handshake, protocol == trace.DNS:
		fact.Text = "safe"
	case call.Request.Keyed:
		fact.Text = "keyed"
	case call.Unsafe(), protocol == trace.SQL && call.Method == "INSERT":
		fact.Text = "no key"
	}
	return fact
}

func bulkhead(call *trace.Call) depmap.Bulkhead {
	guard := call.Guard
	for spawn := call.Spawn; guard == nil && spawn != nil; spawn = spawn.Outer {
		guard = spawn.Guard
	}
	if guard == nil && call.Client != nil && call.Client.Capped {
		guard = &trace.Guard{Name: "connection cap", Built: call.Client.Built}
	}
	if guard == nil {
		return depmap.Bulkhead{}
	}
	b := depmap.Bulkhead{Text: guard.Name, Source: place(guard.Built)}
	if guard.Size > 0 && !guard.Lock {
		b.Text += fmt.Sprintf(" of %d", guard.Size)
	}
	// A lock is known by its name, since Built is only one of the places that take it.
	if built := guard.Built.Own(); built != nil && guard.Lock {
		b.ID = built.Site.Func.Symbol.Package + " " + guard.Name
	} else if built != nil {
		b.ID = id(built)
	}
	return b
}

var outcomes = map[trace.FallbackKind]string{
	trace.ReturnsDefault: "returns a default", trace.ReturnsKept: "serves a kept value", trace.ReturnsTrue: "answers true",
	trace.ReturnsFalse: "answers false", trace.ReturnsNil: "returns no error", trace.RunsHandler: "runs the next handler",
	trace.Discards: "drops the error",
}

func fallbacks(call *trace.Call) []depmap.Fallback {
	f := call.Fallback
	if f == nil {
		return nil
	}
	described := depmap.Fallback{
		Text: f.At.Site.Func.Symbol.Short() + " " + outcomes[f.Kind], Source: place(f.Outcome, f.At), Open: true,
	}
	switch f.Kind {
	case trace.ReturnsTrue, trace.ReturnsFalse:
		described.Open = f.Inverted() == (f.Kind == trace.ReturnsFalse)
	case trace.ReturnsKept:
		age := depmap.Limit{Value: depmap.Endless}
		if f.AgeChecked {
			age = limit(f.MaxAge, "maximum age", f.Outcome)
		}
		described.MaxAge = &age
	}
	if !f.Reported && described.Open {
		described.Text += " silently"
	}
	return []depmap.Fallback{described}
}
