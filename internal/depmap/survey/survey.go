// Package survey reduces a package's trace to the plain data that the map is built from.
package survey

import (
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
		for inner := call.At.Own(); inner != site; inner = inner.Parent.Own() {
			if relay := id(inner); !slices.Contains(survey.Relays, relay) {
				survey.Relays = append(survey.Relays, relay)
			}
		}
		survey.Sightings = append(survey.Sightings, sight(call, site))
	}
	for _, site := range seen.Abandoned {
		survey.Skipped = append(survey.Skipped, depmap.Gap{
			What: "the calls under " + site.Func.Symbol.Short(), Source: place(&trace.Path{Site: site}), Why: "it went past the work budget",
		})
	}
	return survey
}

// callSite returns the line that a reader takes for the call: not one in a transport or an interceptor beneath it.
func callSite(call *trace.Call) *trace.Path {
	own := call.At.Own()
	relays := own.Call != nil && (own.Call.Method == "RoundTrip" || call.Protocol == trace.GRPC && own.Call.Mode == ir.Dynamic)
	for each := range own.Outward() {
		if c := each.Call; relays && c != nil && each.Own() != nil &&
			(c.RPC == ir.UnaryRPC || c.Method != "RoundTrip" && slices.Contains(c.Results, ir.Response) && c.Func.Package == "net/http") {
			return each.Own()
		}
	}
	return own
}

func sight(call *trace.Call, site *trace.Path) *depmap.Sighting {
	fn := site.Site.Func.Symbol
	s := &depmap.Sighting{
		Site: depmap.Call{
			ID: id(site), Place: place(site), Column: int(site.Site.Column), Package: fn.Package, Function: fn.Short(),
			Protocol: call.Protocol, Protection: protection(call), Fallbacks: fallbacks(call),
		},
		Reach: depmap.Reach{Entry: entry(call), Method: printable(call.Method), Schedule: schedule(call), Background: background(call)},
	}
	s.Reach.Host, s.Reach.Path = endpoint(call)
	s.Reach.Inherits = call.Context.Origin == trace.RPCInbound || call.Context.Origin == trace.HTTPInbound
	for each := range call.At.Outward() {
		if each != call.At {
			s.Tails = append(s.Tails, s.Trail)
		}
		s.Trail = trace.Mix(s.Trail, each.Place())
	}
	return s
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
	switch in := call.Inbound; {
	case in != nil && in.Protocol == trace.GRPC:
		e.Kind, e.Name = depmap.RPC, in.Route
	case in != nil && in.Route != "":
		e.Kind, e.Name = depmap.Route, printable(in.Route)
	case in != nil:
		e.Kind, e.Name = depmap.Route, "any request"
	case call.Spawn != nil:
		e.Kind, e.Name = depmap.Worker, "go "+worker(call)
	case root.Name == "main":
		e.Kind = depmap.Main
	}
	return e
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
