// Package unboundedretry reports retries with no end, no pause or no ceiling.
package unboundedretry

import (
	"fmt"
	"slices"
	"time"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, retry := range p.Retries {
		call := retry.Call
		if retry.Shape == trace.Failover || retry.Default || call != nil && call.Probe != nil || !retry.Chosen() || retry.Doubtful() {
			continue
		}
		fault := func(kind string, failures trace.Failures, format string, more ...rule.Step) rule.Fault {
			return rule.Fault{
				Kind: kind, Message: fmt.Sprintf(format, rule.Operation(retry)), At: []*trace.Path{retry.At, retry.Policy},
				Via: retry.Operation, Through: retry.At, Cause: retry.Site(), Key: rule.Key(retry.Site()),
				Steps: append(rule.RetrySteps(retry, failures), more...),
			}
		}
		if spins := retry.Immediate & retry.Sure &^ (trace.Permanent | trace.BreakerOpen); spins != 0 && call != nil && retry.Attempts != 2 && !retry.Moves && !needsNoWait(retry, spins) && !makesLoad(retry) {
			p.Add(fault("nowait", spins, "%s is tried again at once after "+spins.Describe(call.Protocol)+", with no wait"))
		}
		if !retry.Repeats() {
			continue
		}
		if call != nil && retry.Unlimited && !retry.Timed && !retry.Cancellable && !retry.Budgeted {
			p.Add(fault("forever", retry.On, "%s is retried with no attempt limit, no deadline and no way to cancel"))
		}
		if len(retry.Waits) > 0 {
			wait := rule.Step{At: retry.Waits[0].At, Message: "the wait is here"}
			if problem := growth(retry); problem != "" {
				p.Add(fault("nocap", retry.On, "the wait between retries of %s "+problem, wait))
			}
			if deaf(retry) {
				f := fault("sleep", retry.On, "retries of %s wait with time.Sleep, which its context cannot interrupt", wait)
				f.At, f.Repair, f.RepairAt = slices.Insert(f.At, 0, wait.At.Beside(retry.At)), finding.CancellableWait, wait.At
				// Loops that leave their waiting to one helper are all mended there.
				f.Kin = retry.WaitHelper()
				p.Add(f)
			}
		}
		if call == nil {
			continue
		}
		if limit := p.Settings.MaxAttempts; call.Inbound != nil && call.Spawn == nil && (retry.Attempts > limit || retry.Unlimited) {
			p.Add(fault("attempts", retry.On, fmt.Sprintf("%%s is tried %s while a request waits, and the limit is %d", rule.Times(retry), limit)))
		}
		if call.Breaker == nil && !slices.ContainsFunc(call.Retries, func(r *trace.Retry) bool { return r.Budgeted }) {
			p.Add(fault("unprotected", retry.On, "%s is retried with neither a circuit breaker nor a retry budget"))
		}
	}
}

// needsNoWait reports whether a loop goes round at once only after a timeout, which is wait enough, or a few times on a stale connection.
func needsNoWait(retry *trace.Retry, spins trace.Failures) bool {
	return spins == trace.Timeout || spins == trace.Reset && !retry.Unlimited
}

// makesLoad reports whether a loop that never pauses is in a benchmark, where that is its job.
func makesLoad(retry *trace.Retry) bool {
	fn := retry.Site().Site.Func
	return retry.Shape == trace.Watching && ir.Mentions(fn.Symbol.Package+" "+fn.File, "bench", "loadtest", "loadgen", "stress", "soak")
}

// growth says what is wrong with how the wait grows, if anything.
func growth(retry *trace.Retry) string {
	waits := retry.Waits
	first := waits[0]
	if !first.Known || first.Max <= 0 || !retry.Unlimited && retry.Attempts == 0 {
		return ""
	}
	if overall, _ := retry.Deadlines(); overall != nil && overall.Max <= time.Hour && retry.Cancellable {
		return ""
	}
	for i, wait := range waits[1:] {
		before := waits[i]
		switch {
		case wait.Overflowed && wait.Known && wait.Max <= 0 && before.Max <= time.Hour && !retry.Timed:
			return fmt.Sprintf("overflows at attempt %d, before its cap applies, and is then no wait at all", i+3)
		case !wait.Known:
			return ""
		case wait.Max > time.Hour && retry.Growing && retry.Unlimited && !retry.Timed && multiplies(before, wait):
			return "multiplies with no cap and no attempt limit"
		case wait.Max > time.Hour && multiplies(before, wait) && !retry.Timed && retry.Attempts > 0 && !levels(waits):
			return fmt.Sprintf("multiplies with no cap, and passes an hour at attempt %d of %d", i+2, retry.Attempts)
		}
	}
	return ""
}

func multiplies(before, after trace.Wait) bool { return float64(after.Max) >= 1.2*float64(before.Max) }

// levels reports whether the waits reach a cap.
func levels(waits []trace.Wait) bool {
	n := len(waits)
	return waits[n-1].Max == waits[n-2].Max && !waits[n-1].Overflowed
}

// presumedAttempts stands for a limit on attempts that is out of sight.
const presumedAttempts = 10

func deaf(retry *trace.Retry) bool {
	total, known := retry.TotalWait()
	// A short, steady wait comes to little unless the attempts are known to be many.
	if last := retry.Waits[len(retry.Waits)-1]; retry.Attempts == 0 && !retry.Unlimited && !retry.Growing && last.Known {
		total, known = (presumedAttempts-1)*last.Max, true
	}
	return retry.Waits[0].Deaf && retry.Waits[0].At.Site.Func.Own && retry.Interruptible() && !(known && total < 100*time.Millisecond)
}
