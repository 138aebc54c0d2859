package render

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/depmap"
)

// aspect is one thing that every format says of a call.
type aspect struct {
	name  string
	facts []depmap.Fact
}

// aspects describes what protects a call. One with nothing to say has no facts.
func aspects(call *depmap.Call) []aspect {
	t := call.Timeouts
	timeouts := []depmap.Fact{limitFact("total", t.Total)}
	if t.Connect != t.Total && t.Connect.Value != depmap.Endless && t.Connect.Resolved() {
		timeouts = append(timeouts, limitFact("connect", t.Connect))
	}
	if t.Read.Value != depmap.Endless && t.Read.Resolved() {
		timeouts = append(timeouts, limitFact("read", t.Read))
	}
	var retries, guards, fallbacks, observed []depmap.Fact
	for _, r := range call.Retries {
		text := fmt.Sprintf("%s attempts by %s, on %s; waits %s; jitter: %s", r.Attempts, r.By, r.On, r.Waits, r.Jitter)
		if r.Apart && len(call.Retries) > 1 {
			text += "; does not multiply with the others"
		}
		retries = append(retries, depmap.Fact{Text: text, Source: r.Source})
	}
	if call.Breaker.Text != "" {
		guards = append(guards, depmap.Fact{Text: "breaker " + call.Breaker.Text, Source: call.Breaker.Source})
	}
	if call.Bulkhead.Text != "" {
		guards = append(guards, call.Bulkhead.Fact)
	}
	for _, f := range call.Fallbacks {
		if fallbacks = append(fallbacks, f.Fact); f.MaxAge != nil {
			fallbacks = append(fallbacks, limitFact("maximum age", *f.MaxAge))
		}
	}
	for _, o := range call.Observed {
		observed = append(observed, depmap.Fact{Text: fmt.Sprintf("%s (%s/%s)", o.Message, o.Rule, o.Kind)})
	}
	return []aspect{
		{"timeout", timeouts}, {"retries", retries}, {"idempotency", []depmap.Fact{call.Idempotency}},
		{"guards", guards}, {"fallback", fallbacks}, {"at run time", observed},
	}
}

func limitFact(name string, l depmap.Limit) depmap.Fact {
	text := name + " " + l.Value.String()
	if l.Setting != "" && l.Value.Finite() {
		text = fmt.Sprintf("%s %s, by default %s", name, l.Setting, l.Value)
	} else if l.Setting != "" {
		text = name + " " + l.Setting
	}
	if l.Why != "" {
		text += ": " + l.Why
	}
	return depmap.Fact{Text: text, Source: l.Source}
}

// bound writes a time that has no limit as such, where "none" would read as no time at all.
func bound(s depmap.Span) string {
	if s == depmap.Endless {
		return "unbounded"
	}
	return s.String()
}

// ofReaches returns what name says of each reach, once each.
func ofReaches(call *depmap.Call, name func(*depmap.Reach) string) (names []string) {
	for _, reach := range call.Reaches {
		if each := name(reach); !slices.Contains(names, each) {
			names = append(names, each)
		}
	}
	return names
}

func requests(call *depmap.Call) []string {
	return ofReaches(call, func(r *depmap.Reach) string { return r.Label(call.Protocol) })
}

func entries(call *depmap.Call) []string {
	return ofReaches(call, func(r *depmap.Reach) string { return r.Entry.String() })
}

// firstOf lists up to n names, and counts the rest.
func firstOf(n int, names []string) string {
	if len(names) > n {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:n], ", "), len(names)-n)
	}
	return strings.Join(names, ", ")
}

// dependencyName marks a name that is only the calling package's, since the host is unknown.
func dependencyName(name string, call *depmap.Call) string {
	if name != call.Package {
		return name
	}
	if dir := path.Dir(call.File); dir != "." && strings.HasSuffix(name, "/"+dir) {
		return "? via " + dir
	}
	return "? via " + depmap.ServiceName(name)
}

func profile(p depmap.Profile) string {
	var parts []string
	add := func(stated bool, text string) {
		if stated {
			parts = append(parts, text)
		}
	}
	add(p.Criticality != "", p.Criticality)
	add(p.Owner != "", "owned by "+p.Owner)
	add(p.Approver != "", "fallback approved by "+p.Approver)
	add(p.GatewayTimeout != depmap.Unknown, "gateway timeout "+p.GatewayTimeout.String())
	add(p.GatewayAttempts != depmap.Uncounted, "gateway attempts "+p.GatewayAttempts.String())
	return strings.Join(parts, "; ")
}

var hopColumns = []string{"hop", "deadline", "tries × timeout", "takes", "share", "requests", "advice"}

// hopCells fills hopColumns.
func (r report) hopCells(hop *depmap.Hop) []string {
	to := dependencyName(hop.To, r.byID[hop.Call])
	if hop.Handler != (depmap.Entry{}) {
		to = depmap.ServiceName(hop.Handler.Service)
	}
	deadline, share := hop.Deadline.String(), "-"
	if hop.Deadline.Finite() && !hop.Carried {
		deadline += ", not carried"
	}
	if hop.Share > 0 {
		share = fmt.Sprintf("%.0f%%", 100*hop.Share)
	}
	return []string{
		fmt.Sprintf("%s → %s: %s", depmap.ServiceName(hop.Service), to, hop.Request), deadline,
		fmt.Sprintf("%s × %s", hop.Attempts, hop.Timeout), bound(hop.Takes), share, hop.Requests.String(), advice(hop),
	}
}

func advice(hop *depmap.Hop) string {
	var text string
	if hop.Suggested != depmap.Unknown {
		text = fmt.Sprintf("allow %s a try", hop.Suggested)
	} else if hop.Tight {
		text = "try fewer times"
	}
	if hop.Overrun {
		return "overrun: " + cmp.Or(text, "shorten it")
	}
	return text
}

func chainTotals(chain *depmap.Chain) string {
	return fmt.Sprintf("slowest first hop: %s; most requests at one hop: %s", bound(chain.Latency), chain.Requests)
}

// holder says how long a call can keep its place in a limiter.
func holder(call *depmap.Call) string {
	switch call.Latency {
	case depmap.Endless:
		return call.Function + " can hold it without bound"
	case depmap.Unknown:
		return call.Function + " holds it for an unknown time"
	}
	return fmt.Sprintf("%s holds it for up to %s", call.Function, call.Latency)
}
