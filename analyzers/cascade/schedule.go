package cascade

import (
	"fmt"
	"time"

	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

// checkRetries reports the retry schedules that cannot fit their deadline.
func checkRetries(p *rule.Pass) {
	for _, retry := range p.Retries {
		if retry.Shape != trace.Retrying || retry.Attempts < 2 || retry.Timed && retry.Library == "" || retry.Call != nil && retry.Call.Probe != nil {
			continue
		}
		up, each := retry.Deadlines()
		if up == nil || !chosen(up) || up.Derived || each != nil && (each.Derived || each.Max >= up.Max) {
			continue
		}
		// A schedule that a dependency keeps to itself is a default, as its timeouts are.
		if !retry.Chosen() || retry.Default {
			continue
		}
		waits, _ := retry.TotalWait()
		worst, sum := waits, rule.Duration(waits)+" of waits"
		steps := append(rule.DeadlineSteps(up), rule.RetrySteps(retry, retry.On)...)
		if each != nil {
			worst += time.Duration(retry.Attempts) * each.Max
			if sum = fmt.Sprintf("%d × %s + %s", retry.Attempts, rule.Duration(each.Max), sum); waits == 0 {
				sum = fmt.Sprintf("%d × %s", retry.Attempts, rule.Duration(each.Max))
			}
			steps = append(steps, rule.DeadlineSteps(each)...)
		}
		if cutShort := retry.Timed && retry.Within.Min < worst; worst <= up.Max || cutShort {
			continue
		}
		p.Add(rule.Fault{
			Kind: "retries", At: []*trace.Path{retry.At, up.At}, Via: retry.Operation, Through: up.At, Cause: retry.Site(),
			Key: rule.Key(retry.Site(), up.At, up.Set), Steps: steps,
			Message: fmt.Sprintf("%d attempts of %s can take %s (%s), more than %s", retry.Attempts, rule.Operation(retry), rule.Duration(worst), sum, rule.Deadline(up)),
		})
	}
}

// checkSums reports calls in sequence whose timeouts add up past their deadline.
func checkSums(p *rule.Pass) {
	if !p.Enabled("sum") {
		return
	}
	type sequence struct {
		total time.Duration
		last  *trace.Call
		steps []rule.Step
	}
	type key struct{ deadline, routine int }
	sequences := map[key]*sequence{}
	for _, call := range p.Calls {
		d := call.Context.Deadline
		if d == nil || d.State != trace.Known || call.Probe != nil {
			continue
		}
		up := upstream(d)
		if up == nil || !chosen(up) || d.Max >= up.Max {
			continue
		}
		s := sequences[key{up.Order, call.Routine}]
		if s == nil {
			s = &sequence{}
			sequences[key{up.Order, call.Routine}] = s
		}
		if s.last != nil && call.After != s.last {
			*s = sequence{}
		}
		fitted := s.total <= up.Max
		s.total, s.last = s.total+d.Max, call
		s.steps = append(s.steps, rule.Step{At: call.At, Message: fmt.Sprintf("%s may take %s", call, rule.Duration(d.Max))})
		if fitted && s.total > up.Max {
			p.Add(rule.Fault{
				Kind: "sum", At: []*trace.Path{up.At}, Via: call.At, Cause: up.At, Key: rule.Key(up.At, call.At),
				Message: fmt.Sprintf("%d calls in a row can take %s, more than %s", len(s.steps), rule.Duration(s.total), rule.Deadline(up)),
				Steps:   append(rule.DeadlineSteps(up), s.steps...),
			})
		}
	}
}
