// Package nojitter reports waits between retries that bring every client back at the same moment.
package nojitter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

func check(p *rule.Pass) {
	for _, retry := range p.Retries {
		if len(retry.Waits) == 0 || !chosen(retry) || retry.Doubtful() || nearby(retry.Call) {
			continue
		}
		if retry.Repeats() {
			checkRetry(p, retry)
		} else if retry.Shape == trace.Periodic && retry.FailureWait && every(retry, trace.NoJitter) {
			report(p, retry, "periodic", fmt.Sprintf("after a failure the job waits%s with no jitter", schedule(retry)))
		}
	}
}

// chosen also counts a dependency's retry whose wait the user's code sets.
func chosen(retry *trace.Retry) bool {
	written := retry.Waits[0].Written
	return retry.Chosen() || written != nil && written.Site.Func.Own
}

// nearby reports whether a call stays on this machine, where there is no crowd of clients.
func nearby(call *trace.Call) bool { return call != nil && call.Client != nil && call.Client.Nearby }

func every(retry *trace.Retry, kinds ...trace.Jitter) bool {
	return !slices.ContainsFunc(retry.Waits, func(w trace.Wait) bool { return !slices.Contains(kinds, w.Jitter) })
}

func some(retry *trace.Retry, kind trace.Jitter) bool {
	return slices.ContainsFunc(retry.Waits, func(w trace.Wait) bool { return w.Jitter == kind })
}

func checkRetry(p *rule.Pass, retry *trace.Retry) {
	first, last := retry.Waits[0], retry.Waits[len(retry.Waits)-1]
	ineffective := func(why string) {
		report(p, retry, "ineffective", fmt.Sprintf("the jitter between retries of %s does nothing: %s", rule.Operation(retry), why))
	}
	spread := 1.0
	if first.Known && first.Jitter == trace.Jittered && first.Max > 0 {
		spread = float64(first.Max-first.Min) / float64(first.Max)
	}
	switch {
	case some(retry, trace.UnknownJitter):
	case every(retry, trace.NoJitter) && retry.UnusedJitter != nil:
		ineffective("it is computed, but the wait does not use it")
	case every(retry, trace.NoJitter):
		report(p, retry, "fixed", fmt.Sprintf("retries of %s wait%s with no jitter, so clients that failed together come back together", rule.Operation(retry), schedule(retry)))
	case !some(retry, trace.Jittered) && some(retry, trace.Seeded):
		ineffective("its source has a constant seed, so every process draws the same waits")
	case !some(retry, trace.Jittered):
		ineffective("its random part always comes to the same value")
	case spread < 0.01 && 100*(first.Max-first.Min) < first.Min:
		ineffective(fmt.Sprintf("it is at most %s on a wait of %s", first.Max-first.Min, rule.Duration(first.Min)))
	case spread < 0.1:
		report(p, retry, "narrow", fmt.Sprintf("the jitter between retries of %s is %.0f%% of the wait", rule.Operation(retry), 100*spread))
	case last.Jitter != trace.Jittered:
		report(p, retry, "capped", fmt.Sprintf("retries of %s lose their jitter once the wait reaches its cap of %s", rule.Operation(retry), rule.Duration(last.Max)))
	}
	if len(retry.Waits) > 2 && first.Known && last.Known && last.Max <= first.Max {
		report(p, retry, "flat", fmt.Sprintf("the wait between retries of %s does not grow", rule.Operation(retry)))
	}
}

// schedule describes the waits, if they are known and follow a plain pattern: " 2s", " 1s, 2s, 4s and so on".
func schedule(retry *trace.Retry) string {
	waits := retry.Waits[:min(len(retry.Waits), 3)]
	var lengths []string
	for _, wait := range waits {
		if retry.Uneven || retry.Lead != nil && retry.Lead.Max != wait.Max || !wait.Known || wait.Min != wait.Max {
			return ""
		}
		lengths = append(lengths, rule.Duration(wait.Max))
	}
	switch lengths = slices.Compact(lengths); {
	case len(lengths) == 1:
		return " " + lengths[0]
	case len(lengths) < len(waits) || retry.Timed && retry.Attempts == 0 && retry.Library == "":
		return ""
	case len(lengths) == 2 || retry.Attempts == len(lengths)+1:
		last := len(lengths) - 1
		return " " + strings.Join(lengths[:last], ", ") + ", then " + lengths[last] + ","
	}
	return " " + strings.Join(lengths, ", ") + " and so on,"
}

func report(p *rule.Pass, retry *trace.Retry, kind, message string) {
	wait := retry.Waits[0]
	// A helper's package settles a wait that is fixed whatever it is given; else each caller does.
	general := rule.Key(retry.Site(), wait.At)
	if retry.Policy != nil {
		general = rule.Key(retry.Site())
	}
	f := rule.Fault{
		Kind: kind, Message: message, At: []*trace.Path{retry.Policy, wait.At.Beside(retry.At), retry.At, wait.Written},
		Via: retry.Operation, Through: retry.At, Cause: retry.Site(), Key: general, Broader: general,
		Steps: append(rule.RetrySteps(retry, retry.On),
			rule.Step{At: wait.At, Message: "the wait is here"}, rule.Step{At: wait.Written, Message: "its length is written here"},
			rule.Step{At: retry.UnusedJitter, Message: "a random duration is computed here"}),
	}
	if wait.Written.Own() != nil {
		f.Key = trace.Mix(general, rule.Key(wait.Written))
	}
	// Loops that leave their waiting to one helper are all mended there.
	f.Kin = retry.WaitHelper()
	// So are those that take their waits from one.
	if written := wait.Written; written != nil && written.Site.Func.Own && !retry.At.Passes(written.Site.Func.Symbol) {
		f.Twin = trace.Declaration(written.Site.Func)
	}
	if kind == "fixed" && retry.Library == "" {
		f.Repair, f.RepairAt = finding.AddJitter, wait.At
	}
	p.Add(f)
}
