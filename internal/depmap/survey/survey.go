// Package survey reduces a package's trace to the plain data that the map is built from.
package survey

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Of returns the survey of a trace.
func Of(seen *trace.Trace) *depmap.Survey {
	survey := &depmap.Survey{}
	for _, call := range seen.Calls {
		if call.Probe != nil || call.Local || call.At.Own() == nil {
			continue
		}
		site := callSite(call)
		if relay := cmp.Or(call.Wire, call.At).Own(); relay != nil && id(relay) != id(site) && !slices.Contains(survey.Relays, id(relay)) {
			survey.Relays = append(survey.Relays, id(relay))
		}
		survey.Sightings = append(survey.Sightings, sight(call, site))
	}
	for _, route := range seen.Routes {
		if route.At != nil {
			survey.Handlers = append(survey.Handlers, &depmap.Handler{Entry: served(route, route.At), Trail: trail(route.At)})
		}
	}
	for _, site := range seen.Abandoned {
		survey.Skipped = append(survey.Skipped, depmap.Gap{
			What: "the calls under " + site.Func.Symbol.Short(), Source: place(&trace.Path{Site: site}), Why: "it went past the work budget",
		})
	}
	return survey
}

// callSite returns the line that a reader takes for the call: not one in an interceptor beneath it.
func callSite(call *trace.Call) *trace.Path {
	for each := range call.At.Outward() {
		if call.Protocol == trace.GRPC && each.Call != nil && each.Call.RPC == ir.UnaryRPC && each.Own() != nil {
			return each.Own()
		}
	}
	return call.At.Own()
}

func sight(call *trace.Call, site *trace.Path) *depmap.Sighting {
	fn := site.Site.Func.Symbol
	s := &depmap.Sighting{
		Site: depmap.Call{
			ID: id(site), Place: place(site), Column: int(site.Site.Column), Package: fn.Package, Function: fn.Short(),
			Protocol: call.Protocol, Protection: protection(call), Fallbacks: fallbacks(call),
		},
		Reach: depmap.Reach{Entry: entry(call), Method: printable(call.Method), Schedule: schedule(call), Background: background(call)},
		Trail: trail(call.At),
	}
	s.Reach.Host, s.Reach.Path = endpoint(call)
	s.Reach.Inherits = call.Context.Origin == trace.RPCInbound || call.Context.Origin == trace.HTTPInbound
	return s
}

func trail(path *trace.Path) (t depmap.Trail) {
	for each := range path.Outward() {
		if each != path {
			t.Tails = append(t.Tails, t.Whole)
		}
		t.Whole = trace.Mix(t.Whole, each.Place())
	}
	return t
}

func id(site *trace.Path) string {
	return fmt.Sprintf("%s:%d:%d", place(site).File, site.Site.Line, site.Site.Column)
}

// place returns where the user's code shows the first of the paths that it shows at all.
func place(paths ...*trace.Path) depmap.Place {
	for _, path := range paths {
		if own := path.Own(); own != nil {
			return depmap.Place{File: own.Site.Func.Symbol.Package + "/" + own.Site.Func.File, Line: int(own.Site.Line)}
		}
	}
	return depmap.Place{}
}

func entry(call *trace.Call) depmap.Entry {
	root := call.At.Root().Site.Func.Symbol
	e := depmap.Entry{Service: root.Package, Kind: depmap.Function, Name: root.Name}
	switch {
	case call.Inbound != nil:
		return served(call.Inbound, call.At)
	case call.Spawn != nil:
		e.Kind, e.Name = depmap.Worker, "go "+worker(call)
	case root.Name == "main":
		e.Kind = depmap.Main
	}
	return e
}

// served names a handler, as part of the service at the root of a path.
func served(in *trace.Inbound, path *trace.Path) depmap.Entry {
	return depmap.Entry{Service: path.Root().Site.Func.Symbol.Package, Kind: depmap.EntryKind(in.Protocol), Name: cmp.Or(printable(in.Route), "any request")}
}

// worker names the function that the call's goroutine runs.
func worker(call *trace.Call) string {
	for each := range call.At.Outward() {
		if trace.Same(each.Parent, call.Spawn.At) && each.Site.Func.Own {
			return each.Site.Func.Symbol.Short()
		}
	}
	return call.Spawn.At.Site.Func.Symbol.Short()
}

// background reports whether the call is meant to go on after its inbound request.
func background(call *trace.Call) bool {
	for spawn := call.Spawn; spawn != nil; spawn = spawn.Outer {
		if spawn.PerRequest {
			return true
		}
	}
	return call.Inbound != nil && call.Context.Origin == trace.Detached && call.Context.Deadline != nil
}
