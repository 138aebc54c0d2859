package depmap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// Fault is a mistake that only the map can see: it spans services, or breaks what the settings state.
type Fault struct {
	Kind FaultKind `json:"kind"`
	Call string    `json:"call"`
	Place
	Message string `json:"message"`
	// weight ranks the chains that show one fault.
	weight int64
}

// FaultKind names a kind of Fault.
type FaultKind string

// The kinds of fault.
const (
	Exceeds          FaultKind = "exceeds"
	RetriesExceed    FaultKind = "retries"
	Outlives         FaultKind = "outlives"
	Amplification    FaultKind = "amplification"
	CriticalFallback FaultKind = "critical-fallback"
)

func (m *Map) addFault(kind FaultKind, call *Call, weight int64, message string) {
	m.Faults = append(m.Faults, Fault{kind, call.ID, call.Place, message, weight})
}

// worstFaults keeps the worst fault of each kind at each call, and sorts them by kind.
func worstFaults(all []Fault) []Fault {
	kept := bestOfEach(all, func(f Fault) Fault { return Fault{Kind: f.Kind, Call: f.Call} }, func(f, kept Fault) bool { return f.weight > kept.weight })
	slices.SortStableFunc(kept, func(a, b Fault) int { return cmp.Compare(a.Kind, b.Kind) })
	return kept
}

// checkLink compares a hop with the call that its service is serving.
func (w *walker) checkLink(call *Call, hop *Hop, schedule Schedule, up upstream) {
	caller, service := ServiceName(up.callers[hop.Depth-1].Service), ServiceName(hop.Service)
	if own := schedule.factors(func(*Retry) bool { return true }); len(own) > 0 && len(up.factors) > 0 {
		var factors []string
		for _, factor := range slices.Concat(up.factors, own) {
			factors = append(factors, factor.String())
		}
		w.addFault(Amplification, call, int64(hop.Requests), fmt.Sprintf("one request to %s can send %s from %s this often: %s = %s",
			up.callers[0], hop.Request, service, strings.Join(factors, " × "), hop.Requests))
	}
	if !up.wait.Finite() {
		return
	}
	gives, weight := fmt.Sprintf("%s gives %s %s", caller, service, up.wait), -int64(up.wait)
	switch timeout, latency := schedule.Timeout(), schedule.Latency(); {
	case timeout.Finite() && timeout >= up.wait:
		w.addFault(Exceeds, call, weight, fmt.Sprintf("%s, and %s gives %s %s", gives, service, hop.Request, timeout))
	case latency.Finite() && latency > up.wait:
		w.addFault(RetriesExceed, call, weight, fmt.Sprintf("%s, and its %s attempts of %s can take %s", gives, hop.Attempts, hop.Request, latency))
	// As in the rules, only a strict run asks for deadlines on database and cache calls.
	case latency == Endless && up.carried == Endless && (w.settings.Strict || call.Protocol != trace.SQL && call.Protocol != trace.Cache):
		w.addFault(Outlives, call, weight, fmt.Sprintf("%s, but that deadline does not reach %s, which has no limit of its own", gives, hop.Request))
	}
}

func (m *Map) checkFallbacks() {
	for _, call := range m.Calls {
		i := slices.IndexFunc(call.Fallbacks, func(f Fallback) bool { return f.Open })
		for _, reach := range call.Reaches {
			if i >= 0 && reach.Stated.Criticality == settings.Critical {
				m.addFault(CriticalFallback, call, 0, fmt.Sprintf("%s is critical, but when it fails, %s", reach.Dependency, call.Fallbacks[i].Text))
			}
		}
	}
}
