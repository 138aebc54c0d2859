package depmap

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/settings"
)

// Complete applies the settings, links calls to their handlers and works out all that follows.
func (m *Map) Complete(s *settings.Settings) {
	slices.SortFunc(m.Calls, func(a, b *Call) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	work := m.workByEntry()
	entries := slices.SortedFunc(maps.Keys(work), Entry.compare)
	m.Handlers = append([]Entry{}, slices.Compact(slices.SortedFunc(slices.Values(m.Handlers), Entry.compare))...)
	stating, handlers := newStater(s), newDirectory(m.Handlers)
	for _, call := range m.Calls {
		for _, reach := range call.Reaches {
			stating.link(call, reach)
			reach.link(call.Protocol, handlers)
			reach.Dependency = reach.dependency(call)
			stating.describe(reach)
		}
		call.summarise()
	}
	m.Chains, m.Faults = []*Chain{}, []Fault{}
	for _, entry := range entries {
		walk := walker{Map: m, work: work, settings: s}
		m.Chains = append(m.Chains, walk.chain(entry))
	}
	m.checkFallbacks()
	m.Faults = worstFaults(m.Faults)
	m.groupDependencies()
	m.groupLimiters()
	m.listGaps(stating.unused())
	m.Calls = append([]*Call{}, m.Calls...)
}

// step is one call that an entry point makes.
type step struct {
	call  *Call
	reach *Reach
}

func (m *Map) workByEntry() map[Entry][]step {
	work := map[Entry][]step{}
	for _, call := range m.Calls {
		for _, reach := range call.Reaches {
			work[reach.Entry] = append(work[reach.Entry], step{call, reach})
		}
	}
	return work
}

// summarise fills in what a call's reaches say together.
func (c *Call) summarise() {
	slices.SortStableFunc(c.Reaches, func(a, b *Reach) int {
		return cmp.Or(a.Entry.compare(b.Entry), cmp.Compare(a.Host+a.Path, b.Host+b.Path), cmp.Compare(a.Method, b.Method))
	})
	var methods, dependencies []string
	c.Timeout, c.Latency, c.Requests, c.OnFailure = c.Timeouts.Total.Value, Unknown, 1, "closed"
	for _, reach := range c.Reaches {
		if reach.Method != "" {
			methods = append(methods, reach.Method)
		}
		dependencies = append(dependencies, reach.Dependency)
		schedule := reach.withGateway()
		c.Latency, c.Requests = max(c.Latency, schedule.Latency()), c.Requests.Greater(schedule.Requests())
	}
	c.Method = cmp.Or(strings.Join(distinct(methods), ", "), "unknown")
	c.Dependency = c.Package
	if named := distinct(dependencies); len(named) == 1 {
		c.Dependency = named[0]
	}
	if slices.ContainsFunc(c.Fallbacks, func(f Fallback) bool { return f.Open }) {
		c.OnFailure = "open"
	}
	c.Fallbacks = append([]Fallback{}, c.Fallbacks...)
}

func (e Entry) compare(other Entry) int {
	order := []EntryKind{Route, RPC, Worker, Main, Function}
	return cmp.Or(cmp.Compare(slices.Index(order, e.Kind), slices.Index(order, other.Kind)), cmp.Compare(e.Service, other.Service), cmp.Compare(e.Name, other.Name))
}

func (m *Map) groupDependencies() {
	byName := map[string]*Dependency{}
	m.Dependencies = []*Dependency{}
	for _, call := range m.Calls {
		d := byName[call.Dependency]
		if d == nil {
			d = &Dependency{Name: call.Dependency}
			byName[d.Name], m.Dependencies = d, append(m.Dependencies, d)
		}
		d.Calls = append(d.Calls, call.ID)
		for _, reach := range call.Reaches {
			if reach.Dependency == d.Name {
				d.overlay(reach.Stated.Profile)
			}
		}
	}
	slices.SortFunc(m.Dependencies, func(a, b *Dependency) int { return cmp.Compare(a.Name, b.Name) })
}

// groupLimiters gathers the calls under each limiter whose making is in sight.
func (m *Map) groupLimiters() {
	known := map[string]*Limiter{}
	m.Limiters = []*Limiter{}
	for _, call := range m.Calls {
		id := call.Bulkhead.ID
		if id == "" {
			continue
		}
		l := known[id]
		if l == nil {
			l = &Limiter{Fact: call.Bulkhead.Fact}
			known[id], m.Limiters = l, append(m.Limiters, l)
		}
		switch l.Calls = append(l.Calls, call.ID); call.Latency {
		case Endless:
			l.Unbounded = append(l.Unbounded, call.ID)
		case Unknown:
			l.Unsure = append(l.Unsure, call.ID)
		}
	}
}

func (m *Map) listGaps(unusedSettings []Gap) {
	slices.SortFunc(m.Skipped, func(a, b Gap) int { return cmp.Or(cmp.Compare(a.What, b.What), cmp.Compare(a.Why, b.Why)) })
	m.Skipped = append([]Gap{}, slices.Compact(m.Skipped)...)
	m.Unverified = append(slices.Clone(m.Skipped), unusedSettings...)
	for _, call := range m.Calls {
		var gaps []Gap
		add := func(what, why string) {
			if gap := (Gap{what + " " + call.Function, call.ID, call.Place, why}); !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
		if total := call.Timeouts.Total; total.Value == Unknown {
			add("the timeout in", total.Why)
		}
		for _, retry := range call.Retries {
			if retry.Attempts == Uncounted {
				add("the number of attempts in", "the limit is not a constant")
			} else if retry.WaitsUnknown && retry.Attempts.Finite() {
				add("the waits between attempts in", "they are computed out of sight")
			}
		}
		for _, reach := range call.Reaches {
			if reach.Unlinked != "" {
				add("the handler of the call in", reach.Unlinked)
			}
		}
		m.Unverified = append(m.Unverified, gaps...)
	}
	for _, chain := range m.Chains {
		if chain.Cut != "" {
			m.Unverified = append(m.Unverified, Gap{What: "the rest of the chain from " + chain.Entry.String(), Why: chain.Cut})
		}
	}
}
