package survey

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

// retries yields the layers that repeat a call, the outermost first, each with its description.
func retries(call *trace.Call) iter.Seq2[*trace.Retry, depmap.Retry] {
	return func(yield func(*trace.Retry, depmap.Retry) bool) {
		multiplying := rule.Multiplying(call.Retries)
		for _, r := range slices.Backward(call.Retries) {
			if !r.Repeats() {
				continue
			}
			waited, known := r.TotalWait()
			described := depmap.Retry{
				By: cmp.Or(r.Library, r.At.Site.Func.Symbol.Short()), Attempts: depmap.Count(min(r.Attempts, int(depmap.Unlimited))),
				Waits: waits(r), Waited: depmap.Span(waited.Round(time.Microsecond)), WaitsUnknown: !known, Jitter: jitter(r), On: retried(r, call.Protocol),
				Apart: !slices.Contains(multiplying, r), Unsent: r.On&trace.MaybeApplied == 0, Source: place(r.Site()),
			}
			if r.Attempts == 0 && r.Unlimited && !r.Timed {
				described.Attempts = depmap.Unlimited
			}
			if !yield(r, described) {
				return
			}
		}
	}
}

func retried(r *trace.Retry, protocol trace.Protocol) string {
	switch everything := trace.Transport | trace.Answers; {
	case r.On&everything == everything:
		return "any failure"
	case protocol != trace.HTTP && protocol != trace.GRPC:
		return cmp.Or((r.On &^ trace.Answers).Describe(protocol), "an error")
	}
	return r.On.Describe(protocol)
}

// waits gives the longest that each pause can be: "100ms, 200ms, … 3.2s".
func waits(r *trace.Retry) string {
	var each []string
	for _, wait := range r.Waits {
		if wait.Known {
			each = append(each, rule.Duration(wait.Max))
		} else {
			each = append(each, "unknown")
		}
	}
	if each = slices.Compact(each); len(each) > 3 {
		each = []string{each[0], each[1], "… " + each[len(each)-1]}
	}
	if r.Growing {
		each = append(each, "growing")
	}
	return cmp.Or(strings.Join(each, ", "), "none")
}

func jitter(r *trace.Retry) string {
	has := func(kind trace.Jitter) bool {
		return slices.ContainsFunc(r.Waits, func(w trace.Wait) bool { return w.Jitter == kind })
	}
	switch {
	case has(trace.Jittered):
		return "yes"
	case has(trace.UnknownJitter):
		return "unknown"
	case has(trace.Collapsed) || has(trace.Seeded):
		return "ineffective"
	}
	return "no"
}
