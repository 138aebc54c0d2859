package engine

import (
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/trace"
)

// measured is the schedule that a loop was last found to keep. Its other operations share it.
type measured struct {
	retry   *trace.Retry
	failure trace.Failures
}

// measure lets the operation fail for as long as the loop goes on, to count attempts and waits.
func (m *machine) measure(retry *trace.Retry, t *trial, start point, repeat repetition) {
	steady := func() bool {
		n := len(t.tries)
		if n < 5 {
			return false
		}
		last, before := t.tries[n-1].waited, t.tries[n-2].waited
		return last == nil || before == nil || !last.Known || last.Max == before.Max
	}
	ended := false
	m.hold(t, start, longTrialBudget, func() {
		largest, quiet := 0.0, 0
		ended = m.repeatUntil(repeat, func() bool {
			// A wait that is held at its cap may still be growing underneath, towards an overflow.
			swelling := t.largest > 1.2*largest && retry.Repeats()
			largest = t.largest
			quiet = choose(swelling, 0, quiet+1)
			return steady() && quiet > 1 && !t.counted || t.limited && len(t.tries) >= 5
		})
	})
	for _, each := range t.tries[min(1, len(t.tries)):] {
		if each.waited != nil {
			retry.Waits = append(retry.Waits, *each.waited)
		}
	}
	retry.Uneven = len(retry.Waits) < len(t.tries)-1
	if len(t.tries) > 0 {
		retry.Lead = t.tries[0].waited
	}
	if ended {
		retry.Attempts = len(t.tries)
	}
	retry.Unlimited = !ended && !t.limited && !t.broken
	retry.Growing = !ended && (!steady() || slices.ContainsFunc(retry.Waits, func(w trace.Wait) bool { return w.Overflowed || w.Max > 1000*time.Hour }))
	retry.Timed = t.timed
	// A context that has ended makes a transport error. The loop stops if it looks into that, or does not repeat it.
	stopsWithContext := (t.inspectedHere || retry.Call != nil && retry.On&trace.Transport == 0) && retry.Interruptible()
	retry.Cancellable = t.cancellable || stopsWithContext || t.listens && retry.Shape == trace.Reconnecting || t.leaves && !t.timed && !t.limited && !ended
	retry.UnusedJitter, retry.Counters = t.jitter, t.counters
}
