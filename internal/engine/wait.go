package engine

import (
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// Wait pauses for d. A deaf wait is one that no context can end.
func (c *Invocation) Wait(d *value.Value, deaf bool) { c.m.wait(d, c.At, deaf) }

func (m *machine) wait(d *value.Value, at *trace.Path, deaf bool) {
	m.tally.waits++
	if m.trial != nil && m.trial.nested > 0 {
		m.path.vague = true
		return
	}
	// What a dependency waits for within the operation, such as a rate limit, is not the loop's own pause.
	if t := m.trial; t != nil && t.frame != nil && t.frame.Own && m.frame != nil && !m.frame.Own && trace.Same(at.Own(), t.op.at.Own()) {
		return
	}
	lo, hi, known := d.Range()
	if known && hi <= 0 && !d.Has(value.Overflowed|value.Collapsed) {
		return
	}
	w := &trace.Wait{
		At: at, Written: d.At, Known: known, Min: toDuration(lo), Max: toDuration(hi),
		Jitter: jitterOf(d), Deaf: deaf, Overflowed: d.Has(value.Overflowed),
	}
	if earlier := m.path.waited; earlier != nil && m.trial != nil {
		sum := *eitherWait(earlier, w)
		sum.Min, sum.Max = toDuration(float64(earlier.Min)+lo), toDuration(float64(earlier.Max)+hi)
		w = &sum
	}
	m.path.waited = w
}

func jitterOf(d *value.Value) trace.Jitter {
	switch {
	case d.Has(value.Random):
		return trace.Jittered
	case d.Kind != value.KindNumber && d.Has(value.Opaque|value.Clock|value.Remaining|value.Verdict|value.Item):
		return trace.UnknownJitter
	case d.Has(value.Seeded):
		return trace.Seeded
	case d.Has(value.Collapsed):
		return trace.Collapsed
	}
	return trace.NoJitter
}

// assurance ranks what is known of jitter by how strongly it argues against a finding.
var assurance = [...]int{trace.NoJitter: 0, trace.Collapsed: 1, trace.Seeded: 2, trace.UnknownJitter: 3, trace.Jittered: 4}

func eitherWait(a, b *trace.Wait) *trace.Wait {
	if a == nil || a == b {
		return b
	}
	if b == nil {
		return a
	}
	if assurance[b.Jitter] > assurance[a.Jitter] {
		a, b = b, a
	}
	joined := *a
	joined.Known, joined.Min, joined.Max = a.Known && b.Known, min(a.Min, b.Min), max(a.Max, b.Max)
	joined.Deaf = a.Deaf && b.Deaf
	return &joined
}
