package depmap

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// ServiceName shortens a service's import path to the name that its team uses.
func ServiceName(path string) string {
	return strings.TrimSuffix(ir.Symbol{Package: path}.Short(), ".")
}

func (e Entry) String() string { return ServiceName(e.Service) + " " + e.Name }

// Label names the request: "POST /orders", "Ledger/Reserve", "sql SELECT".
func (r *Reach) Label(protocol trace.Protocol) string {
	switch protocol {
	case trace.HTTP:
		return strings.TrimSpace(cmp.Or(r.Method, "HTTP") + " " + r.Path)
	case trace.GRPC:
		return r.Method
	}
	return strings.TrimSpace(string(protocol) + " " + r.Method)
}

// target names what the call goes to, as far as its own source shows.
func (r *Reach) target(call *Call) string {
	switch {
	case call.Protocol == trace.GRPC && strings.Contains(r.Method, "/"):
		service, _, _ := strings.Cut(r.Method, "/")
		return service
	case r.Host != "":
		return r.Host
	case call.Protocol == trace.SQL:
		return "database"
	}
	return call.Package
}

func (r *Reach) dependency(call *Call) string {
	if target := r.target(call); target != call.Package || r.Handler == (Entry{}) {
		return target
	}
	return ServiceName(r.Handler.Service)
}

// directory lists handlers under their names and their telling segments, so that a call need not be tried on all.
type directory map[string][]Entry

func newDirectory(handlers []Entry) directory {
	d := directory{}
	for _, e := range handlers {
		for _, key := range append(strings.Split(e.Name, "/")[1:], e.Name) {
			if key == e.Name || !commonplace.MatchString(key) {
				d[key] = append(d[key], e)
			}
		}
	}
	return d
}

func (d directory) under(keys []string) (found []Entry) {
	for _, key := range keys {
		found = append(found, d[key]...)
	}
	slices.SortFunc(found, Entry.compare)
	return slices.Compact(found)
}

// link finds the one entry point that serves the call.
func (r *Reach) link(protocol trace.Protocol, handlers directory) {
	r.Handler, r.Unlinked = Entry{}, ""
	if r.Stated.Link == settings.Unlinked || protocol != trace.HTTP && protocol != trace.GRPC {
		return
	}
	service, route, _ := strings.Cut(r.Stated.Link, " ")
	var found []Entry
	for _, e := range handlers.under(append(strings.Split(r.Path, "/"), route, r.Method)) {
		// Unless it is declared, a service's own route is taken to be a namesake.
		if string(e.Kind) != string(protocol) || service == "" && e.Service == r.Entry.Service ||
			service != "" && service != ServiceName(e.Service) && !strings.HasSuffix("/"+e.Service, "/"+service) {
			continue
		}
		if route == e.Name || route == "" && (e.Kind == RPC && e.Name == r.Method || e.Kind == Route && serves(e.Name, r.Method, r.Path)) {
			found = append(found, e)
		}
	}
	switch {
	case len(found) == 1:
		r.Handler = found[0]
	case len(found) > 1:
		r.Unlinked = fmt.Sprintf("%d handlers match, among them %s and %s; name one under links", len(found), found[0], found[1])
	case service != "":
		r.Unlinked = "the settings link it to " + r.Stated.Link + ", which has no such handler"
	}
}

// commonplace is a segment that says nothing of whose path it is.
var commonplace = regexp.MustCompile(`^(api|v[0-9]+|favicon\.ico|robots\.txt|\.well-known|)$`)

// serves reports whether a route pattern takes a request. They must have a telling
// segment in common, so that "/", "/api/v1/" and a wholly unknown path match nothing.
func serves(pattern, method, path string) bool {
	if wanted, rest, found := strings.Cut(pattern, " "); found {
		if pattern = rest; wanted != method {
			return false
		}
	}
	_, pattern, _ = strings.Cut(pattern, "/")
	wanted, given := strings.Split(pattern, "/"), strings.Split(strings.TrimPrefix(path, "/"), "/")
	shared := false
	for i, segment := range wanted {
		last := i == len(wanted)-1
		switch {
		case i == len(given):
			return false
		case last && (segment == "" || segment[0] == '*' || strings.HasSuffix(segment, "...}")):
			return shared
		case segment == "{$}":
			return shared && slices.Equal(given[i:], []string{""})
		case strings.HasPrefix(segment, "{") || strings.HasPrefix(segment, ":") || segment == "*":
		case segment == given[i]:
			shared = shared || !commonplace.MatchString(segment)
		default:
			return false
		}
	}
	return shared && len(given) == len(wanted)
}
