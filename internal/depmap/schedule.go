package depmap

import (
	"slices"
)

// Schedule is the deadlines and retries around a call, the outermost first.
type Schedule []Layer

// Layer is a deadline or a retry.
type Layer struct {
	Deadline *Deadline `json:"deadline,omitempty"`
	Retry    *Retry    `json:"retry,omitempty"`
}

// Deadline is a limit on all that comes after it in a Schedule.
type Deadline struct {
	Limit
	// Inbound is set for a server's limit on the whole request, and Client for the client's own.
	Inbound bool `json:"inbound,omitempty"`
	Client  bool `json:"client,omitempty"`
	// Ignored is set when the caller gives up at this deadline, but the call goes on.
	Ignored bool `json:"ignored,omitempty"`
}

func (l Layer) ends() bool { return l.Deadline != nil && !l.Deadline.Ignored }

func (l Layer) multiplies() bool { return l.Retry != nil && !l.Retry.Apart }

// Latency returns the most that the call can take.
func (s Schedule) Latency() Span {
	took := Endless
	for _, layer := range slices.Backward(s) {
		if layer.ends() {
			took = took.Sooner(layer.Deadline.Value)
		} else if layer.multiplies() {
			took = layer.Retry.repeat(took)
		}
	}
	return took
}

func (r *Retry) repeat(attempt Span) Span {
	switch {
	case attempt == Endless || r.Attempts == Unlimited:
		return Endless
	case attempt == Unknown || r.Attempts == Uncounted || r.WaitsUnknown:
		return Unknown
	case attempt > (Endless-r.Waited)/Span(r.Attempts):
		return Endless
	}
	return attempt*Span(r.Attempts) + r.Waited
}

// Timeout returns the most that one attempt can take.
func (s Schedule) Timeout() Span {
	return s.tightest(func(d *Deadline) bool { return !d.Ignored })
}

func (s Schedule) tightest(counts func(*Deadline) bool) Span {
	soonest := Endless
	for _, layer := range s {
		if layer.Deadline != nil && counts(layer.Deadline) {
			soonest = soonest.Sooner(layer.Deadline.Value)
		}
	}
	return soonest
}

func (s Schedule) deadlines() (deadlines []Deadline) {
	for _, layer := range s {
		if layer.Deadline != nil {
			deadlines = append(deadlines, *layer.Deadline)
		}
	}
	return deadlines
}

// Requests returns the most that one call sends.
func (s Schedule) Requests() Count {
	most := product(s.factors(func(*Retry) bool { return true }))
	for _, layer := range s {
		if layer.Retry != nil {
			most = most.Greater(layer.Retry.Attempts)
		}
	}
	return most
}

// factors returns the attempts of the multiplying layers that count.
func (s Schedule) factors(counts func(*Retry) bool) (factors []Count) {
	for _, layer := range s {
		if layer.multiplies() && counts(layer.Retry) {
			factors = append(factors, layer.Retry.Attempts)
		}
	}
	return factors
}

func product(factors []Count) Count {
	total := Count(1)
	for _, factor := range factors {
		total = total.Times(factor)
	}
	return total
}

// split parts the deadlines that a hop is given from the layers that it sets for itself:
// its retries, its client's timeout, and a context deadline that fires before that timeout.
func (s Schedule) split() (given, own Schedule) {
	start := slices.IndexFunc(s, func(l Layer) bool { return l.multiplies() || l.ends() && l.Deadline.Client })
	if start < 0 {
		start = len(s)
	}
	if start > 0 && !slices.ContainsFunc(s, Layer.multiplies) {
		if last := s[start-1]; last.ends() && !last.Deadline.Inbound && last.Deadline.Value.Sooner(s[start:].Timeout()) == last.Deadline.Value {
			start--
		}
	}
	return s[:start], s[start:]
}

// waited returns the sum of all waits, if one attempt took no time.
func (s Schedule) waited() (total Span) {
	for _, layer := range slices.Backward(s) {
		if layer.multiplies() {
			total = total*Span(layer.Retry.Attempts) + layer.Retry.Waited
		}
	}
	return total
}
