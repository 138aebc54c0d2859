package depmap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/resilvet/resilvet/internal/trace"
)

// Survey is what the map needs of one package's trace, as plain data.
type Survey struct {
	Sightings []*Sighting
	Handlers  []*Handler
	Skipped   []Gap
	// Relays are the IDs of the sites, in transports and interceptors, that pass on a call made elsewhere.
	Relays []string
}

// Sighting is a call site as one path shows it.
type Sighting struct {
	// Site has its position, Protocol, Protection and Fallbacks set.
	Site  Call
	Reach Reach
	Trail
}

// Handler is a route or gRPC method, as one path to its registration shows it.
type Handler struct {
	Entry
	Trail
}

// Trail identifies a path of calls, and each shorter one that it ends with.
type Trail struct {
	Whole uint64
	Tails []uint64
}

func (t Trail) trail() Trail { return t }

// longest leaves out what a package saw of itself where a caller saw the same from further out.
func longest[T interface{ trail() Trail }](all []T) []T {
	tails := map[uint64]bool{}
	for _, each := range all {
		for _, tail := range each.trail().Tails {
			tails[tail] = true
		}
	}
	return preferring(all, func(each T) bool { return !tails[each.trail().Whole] })
}

// Build joins surveys, which it uses up, into a map that has yet to be completed.
// Locate turns the File of a survey's Place into a path.
func Build(surveys []*Survey, locate func(file string) string) *Map {
	m := &Map{Version: Version}
	sites := map[string][]*Sighting{}
	move := func(at *Place) {
		if at.File != "" {
			at.File = locate(at.File)
		}
	}
	var handlers []*Handler
	for _, survey := range surveys {
		handlers = append(handlers, survey.Handlers...)
		for _, s := range survey.Sightings {
			sites[s.Site.ID] = append(sites[s.Site.ID], s)
		}
		for _, gap := range survey.Skipped {
			move(&gap.Source)
			m.Skipped = append(m.Skipped, gap)
		}
	}
	for _, handler := range longest(handlers) {
		m.Handlers = append(m.Handlers, handler.Entry)
	}
	for _, survey := range surveys {
		for _, id := range survey.Relays {
			sites[id] = slices.DeleteFunc(sites[id], func(s *Sighting) bool { return s.Reach.Entry.Kind == Function })
		}
	}
	for _, id := range slices.Sorted(maps.Keys(sites)) {
		if len(sites[id]) > 0 {
			call := join(sites[id])
			call.eachPlace(move)
			m.Calls = append(m.Calls, call)
		}
	}
	return m
}

// join makes one call of all the sightings of a site.
func join(all []*Sighting) *Call {
	// A library call that sends a request may also dial for it.
	all = preferring(all, func(s *Sighting) bool {
		return !slices.Contains([]trace.Protocol{trace.Dial, trace.Handshake, trace.DNS}, s.Site.Protocol)
	})
	whole := longest(all)
	resolved := func(s *Sighting) bool { return s.Site.Timeouts.Total.Resolved() }
	best := whole
	if !slices.ContainsFunc(whole, resolved) {
		best = all
	}
	call := slices.MaxFunc(preferring(best, resolved), func(a, b *Sighting) int {
		return cmp.Or(cmp.Compare(a.Site.Timeouts.Total.Value, b.Site.Timeouts.Total.Value), cmp.Compare(len(a.Site.Retries), len(b.Site.Retries)))
	}).Site
	total := &call.Timeouts.Total
	var fallbacks []Fallback
	for _, s := range all {
		fallbacks = append(fallbacks, s.Site.Fallbacks...)
	}
	var reaches []*Reach
	for _, s := range whole {
		reaches = append(reaches, &s.Reach)
		if len(s.Site.Retries) > len(call.Retries) {
			call.Retries, call.Idempotency = s.Site.Retries, s.Site.Idempotency
		}
		call.Breaker, call.Bulkhead = cmp.Or(call.Breaker, s.Site.Breaker), cmp.Or(call.Bulkhead, s.Site.Bulkhead)
		if other := s.Site.Timeouts.Total; total.Resolved() && !other.Resolved() {
			total.Why = "unknown on some paths"
		} else if other.Value.Finite() && other.Value < total.Value {
			total.Why = cmp.Or(total.Why, "shorter on some paths")
		}
	}
	call.Fallbacks, call.Reaches = distinctFallbacks(fallbacks), distinctReaches(reaches)
	return &call
}

func distinctFallbacks(all []Fallback) []Fallback {
	return bestOfEach(all, func(f Fallback) Fact { return f.Fact }, func(_, _ Fallback) bool { return false })
}

// distinctReaches keeps, of the reaches that differ only in their retries, the one that sends most.
// A first try and the loop that follows it are two paths to one request.
func distinctReaches(all []*Reach) []*Reach {
	type likeness struct {
		entry                         Entry
		method, host, path, deadlines string
		background, inherits          bool
	}
	return bestOfEach(all, func(r *Reach) likeness {
		return likeness{r.Entry, r.Method, r.Host, r.Path, fmt.Sprintf("%#v", r.Schedule.deadlines()), r.Background, r.Inherits}
	}, func(r, kept *Reach) bool {
		known := kept.Schedule.Requests()
		return known.Greater(r.Schedule.Requests()) != known
	})
}

func (c *Call) eachPlace(visit func(*Place)) {
	for _, at := range []*Place{&c.Place, &c.Timeouts.Connect.Source, &c.Timeouts.Read.Source, &c.Timeouts.Total.Source,
		&c.Idempotency.Source, &c.Breaker.Source, &c.Bulkhead.Source} {
		visit(at)
	}
	for i := range c.Retries {
		visit(&c.Retries[i].Source)
	}
	for i := range c.Fallbacks {
		if visit(&c.Fallbacks[i].Source); c.Fallbacks[i].MaxAge != nil {
			visit(&c.Fallbacks[i].MaxAge.Source)
		}
	}
	for _, reach := range c.Reaches {
		for _, layer := range reach.Schedule {
			if layer.Retry != nil {
				visit(&layer.Retry.Source)
			} else {
				visit(&layer.Deadline.Source)
			}
		}
	}
}
