package render

import (
	"slices"

	"github.com/resilvet/resilvet/internal/depmap"
)

// timeline is a chain drawn to one scale.
type timeline struct {
	Entry, Totals string
	Timed         bool
	Overrun       bool
	Bars          []bar
}

// bar is a hop. Its lengths are percentages of the track.
type bar struct {
	*depmap.Hop
	Anchor string
	Cells  []string
	Class  string
	// Within is the part before the deadline, Beyond the part after it, and Mark where it falls.
	Within, Beyond, Mark float64
	// Attempt is the length of one attempt, as a percentage of the whole bar.
	Attempt float64
}

// timelines returns those with an overrun first.
func (r report) timelines() []timeline {
	var overrun, rest []timeline
	for _, chain := range r.Chains {
		if t := r.timeline(chain); t.Overrun {
			overrun = append(overrun, t)
		} else {
			rest = append(rest, t)
		}
	}
	return slices.Concat(overrun, rest)
}

func (r report) timeline(chain *depmap.Chain) timeline {
	t := timeline{Entry: chain.Entry.String(), Totals: chainTotals(chain), Timed: timed(chain)}
	longest := depmap.Span(1)
	for _, hop := range chain.Hops {
		for _, span := range []depmap.Span{hop.Takes, hop.Deadline} {
			if span.Finite() {
				longest = max(longest, span)
			}
		}
	}
	// The last tenth of the track is left to the hops that never end.
	length := func(s depmap.Span) float64 { return min(100, 90*float64(s)/float64(longest)) }
	for _, hop := range chain.Hops {
		b := bar{Hop: hop, Anchor: anchor(hop.Call), Cells: r.hopCells(hop), Within: length(hop.Takes), Attempt: 100}
		if hop.Deadline.Finite() {
			b.Mark = length(hop.Deadline)
			if hop.Overrun {
				b.Beyond = b.Within - b.Mark
			}
			b.Within = min(b.Within, b.Mark)
		}
		if hop.Takes.Finite() && hop.Attempts.Finite() {
			b.Attempt = max(2, 100/float64(hop.Attempts))
		}
		switch {
		case hop.Overrun:
			b.Class, t.Overrun = "overrun", true
		case hop.Tight:
			b.Class = "tight"
		case hop.Takes == depmap.Endless:
			b.Class = "endless"
		}
		t.Bars = append(t.Bars, b)
	}
	return t
}
