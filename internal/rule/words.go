package rule

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

// Duration writes a duration as a person would: "1m", "1.5s", "2h30m".
func Duration(d time.Duration) string {
	if d > time.Second {
		d = d.Round(10 * time.Millisecond)
	} else if d > time.Millisecond {
		d = d.Round(100 * time.Microsecond)
	}
	text := d.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

// Deadline names a deadline with its value: "the 5s context deadline".
func Deadline(d *trace.Deadline) string {
	if d.State != trace.Known {
		return "the " + d.Kind.String()
	}
	return "the " + Duration(d.Max) + " " + d.Kind.String()
}

// DeadlineSteps show where a deadline's value is written and where it starts.
func DeadlineSteps(d *trace.Deadline) []Step {
	steps := []Step{{d.Set, Deadline(d) + " is set here"}, {d.Written, "its value is written here"}}
	if d.Kind != trace.ClientTimeout && d.Kind != trace.DialTimeout {
		steps = append(steps, Step{d.At, Deadline(d) + " starts here"})
	}
	return steps
}

// Times says how often a retry tries: "up to 3 times".
func Times(r *trace.Retry) string {
	switch {
	case r.Attempts == 2:
		return "twice"
	case r.Attempts > 0:
		return fmt.Sprintf("up to %d times", r.Attempts)
	case r.Unlimited && !r.Timed && !r.Cancellable:
		return "any number of times"
	}
	return "more than once"
}

// Operation names what a retry repeats.
func Operation(r *trace.Retry) string {
	if r.Call != nil && r.Call.Probe != nil {
		return "each request"
	}
	if r.Call != nil && r.Step == nil {
		return r.Call.String()
	}
	// A function that is named for errors only tells of the failure.
	callee := cmp.Or(r.Step, r.Operation).Callee()
	if r.Library != "" || callee == "a func value" || ir.Mentions(ir.LastName(callee), "error") {
		return "the operation"
	}
	return callee
}

// RetrySteps show a retry: where it is set up, and what sends it round again.
func RetrySteps(r *trace.Retry, failures trace.Failures) []Step {
	after := "an error"
	if r.Call != nil {
		after = failures.Describe(r.Call.Protocol)
	}
	who := "the code"
	if r.Library != "" {
		who = r.Library
	} else if !r.At.Site.Func.Own {
		who = r.At.Site.Func.Symbol.Short()
	}
	return []Step{{r.At, who + " tries again after " + after}, {r.Policy, "its retries are set up here"}}
}
