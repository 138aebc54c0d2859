package depmap

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/settings"
	"github.com/resilvet/resilvet/internal/trace"
)

// Chain is every hop that one entry point sets off, in its own service and beyond.
type Chain struct {
	Entry Entry `json:"entry"`
	// Hops has each hop before those that its handler makes.
	Hops []*Hop `json:"hops"`
	// Latency is that of the slowest first hop, and Requests the most that any hop sends.
	Latency  Span  `json:"worst_latency"`
	Requests Count `json:"worst_requests"`
	// Cut says why hops are left out, if any are.
	Cut string `json:"cut,omitempty"`
}

// Hop is one call within a chain.
type Hop struct {
	// Depth counts the links between the entry point and this hop.
	Depth   int    `json:"depth"`
	Call    string `json:"call"`
	Service string `json:"service"`
	Request string `json:"request"`
	// To is the dependency, and Handler what serves the call there.
	To      string `json:"to"`
	Handler Entry  `json:"handler,omitzero"`
	// Deadline is when the first of those above it gives up; Carried says that the call ends then too.
	Deadline Span `json:"deadline"`
	Carried  bool `json:"carried"`
	// Timeout, Attempts and Takes are the hop's own, whatever its deadline.
	Timeout  Span  `json:"timeout"`
	Attempts Count `json:"attempts"`
	Takes    Span  `json:"takes"`
	// Share is the part of Deadline that the hop can use, if both are known.
	Share   float64 `json:"share,omitempty"`
	Overrun bool    `json:"overrun"`
	// Tight is set when Share is above the hop ratio; Suggested is then a timeout that fits, if one does.
	Tight     bool `json:"tight"`
	Suggested Span `json:"suggested_timeout,omitzero"`
	// Requests counts what the hop sends for one request to the entry point.
	Requests Count `json:"requests"`
}

// upstream is what the hops above pass down to a handler.
type upstream struct {
	// callers are the entry points on the way, the handler last.
	callers []Entry
	// wait is how long the nearest caller waits for one attempt, and deadline the least that any does.
	wait, deadline Span
	// carried is the deadline in the handler's context: gRPC sends one, and HTTP does not.
	carried Span
	factors []Count
}

// maxHops bounds a chain across services, which can fan out at every link.
const maxHops = 2000

// walker follows one chain.
type walker struct {
	*Map
	work     map[Entry][]step
	settings *settings.Settings
	result   *Chain
}

func (w *walker) chain(entry Entry) *Chain {
	w.result = &Chain{Entry: entry, Requests: 1}
	w.visit(upstream{callers: []Entry{entry}, wait: Endless, deadline: Endless, carried: Endless})
	return w.result
}

func (w *walker) visit(above upstream) {
	depth := len(above.callers) - 1
	for _, s := range w.work[above.callers[depth]] {
		if depth > 0 && len(w.result.Hops) >= maxHops {
			w.result.Cut = fmt.Sprintf("it has more than %d hops", maxHops)
			return
		}
		up, schedule := above, s.reach.withGateway()
		if s.reach.Background {
			up.wait, up.deadline = Endless, Endless
		}
		if !s.reach.Inherits {
			up.carried = Endless
		}
		hop := w.hop(s, schedule, up)
		w.result.Hops, w.result.Requests = append(w.result.Hops, hop), w.result.Requests.Greater(hop.Requests)
		if depth > 0 {
			w.checkLink(s.call, hop, schedule, up)
		} else if !s.reach.Background {
			w.result.Latency = max(w.result.Latency, schedule.Latency())
		}
		if handler := s.reach.Handler; slices.Contains(up.callers, handler) {
			w.result.Cut = "it comes back to " + handler.String()
		} else if handler != (Entry{}) {
			w.visit(up.through(s, schedule, hop))
		}
	}
}

// through returns what a hop passes down to its handler.
func (up upstream) through(s step, schedule Schedule, hop *Hop) upstream {
	wait := schedule.Timeout().Sooner(up.carried)
	below := upstream{
		callers: append(slices.Clip(up.callers), s.reach.Handler), wait: wait, deadline: wait.Sooner(hop.Deadline), carried: Endless,
		factors: append(slices.Clip(up.factors), schedule.factors(func(r *Retry) bool { return !r.Unsent })...),
	}
	if s.call.Protocol == trace.GRPC {
		below.carried = wait
	}
	return below
}

func (w *walker) hop(s step, schedule Schedule, up upstream) *Hop {
	given, own := schedule.split()
	hop := &Hop{
		Depth: len(up.callers) - 1, Call: s.call.ID, Service: s.reach.Entry.Service, Request: s.reach.Label(s.call.Protocol),
		To: s.reach.Dependency, Handler: s.reach.Handler,
		Deadline: given.tightest(func(*Deadline) bool { return true }).Sooner(up.deadline),
		Timeout:  own.Timeout(), Attempts: schedule.Requests(), Takes: own.Latency(), Requests: product(up.factors).Times(schedule.Requests()),
	}
	if !hop.Deadline.Finite() {
		return hop
	}
	hop.Carried = given.Timeout().Sooner(up.carried) == hop.Deadline
	switch {
	case hop.Takes.Finite():
		hop.Share, hop.Overrun = math.Round(100*float64(hop.Takes)/float64(hop.Deadline))/100, hop.Takes >= hop.Deadline
		hop.Tight = float64(hop.Takes) > w.settings.HopRatio*float64(hop.Deadline)
	case hop.Takes == Endless && hop.Carried:
		hop.Share, hop.Tight = 1, w.settings.HopRatio < 1
	case hop.Takes == Endless:
		hop.Overrun, hop.Tight = true, true
	}
	if attempts := product(own.factors(func(*Retry) bool { return true })); hop.Tight && attempts.Finite() {
		room := time.Duration(w.settings.HopRatio*float64(hop.Deadline)+0.5) - time.Duration(own.waited())
		hop.Suggested = Span(max(0, roundDown(room/time.Duration(attempts))))
	}
	return hop
}

// roundDown keeps two digits of a duration, and no less than whole milliseconds.
func roundDown(d time.Duration) time.Duration {
	unit := time.Millisecond
	for d/unit >= 100 {
		unit *= 10
	}
	return d.Truncate(unit)
}
