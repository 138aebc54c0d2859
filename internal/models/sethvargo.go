package models

import (
	"slices"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	curves := map[string]func(base *val, n int) *val{
		"Constant":    func(base *val, _ int) *val { return base },
		"Exponential": func(base *val, n int) *val { return exponential(base, value.Number(2), n) },
		"Fibonacci": func(base *val, n int) *val {
			a, b := 1.0, 1.0
			for range n {
				a, b = b, a+b
			}
			return exponential(base, value.Number(a), 1)
		},
	}
	wrapWait := func(change func(c *call, wait *val) *val) engine.Model {
		return sethvargoWrapper(func(c *call, policy *engine.Policy) {
			inner := policy.Wait
			policy.Wait = func(n int) *val { return change(c, inner(n)) }
		})
	}
	library := engine.Library{
		Paths: []string{"github.com/sethvargo/go-retry"},
		Values: table{
			"WithJitter":         wrapWait(func(c *call, wait *val) *val { return giveOrTake(wait, c.Arg(0)) }),
			"WithJitterPercent":  wrapWait(func(c *call, wait *val) *val { return scattered(wait, divide(c.Arg(0), value.Number(100))) }),
			"WithFullJitter":     wrapWait(func(_ *call, wait *val) *val { return between(value.Zero, wait) }),
			"WithCappedDuration": wrapWait(func(c *call, wait *val) *val { return capped(wait, c.Arg(0)) }),
			"WithMaxRetries": sethvargoWrapper(func(c *call, policy *engine.Policy) {
				policy.Attempts = fewer(policy.Attempts, retriesPlusOne(c.Arg(0)))
			}),
			"WithMaxDuration": sethvargoWrapper(func(c *call, policy *engine.Policy) { policy.Within = c.Arg(0) }),
			"RetryableError":  marker(retryable),
		},
		Acts: table{"Do DoValue": func(c *call) *val { return sethvargoRun(c, sethvargoPolicy(c, c.Arg(1))) }},
	}
	for name, curve := range curves {
		policy := func(base *val, skipped int) engine.Policy {
			return engine.Policy{Attempts: engine.Unlimited, Wait: func(n int) *val { return curve(base, n+skipped) }}
		}
		library.Values["New"+name] = func(c *call) *val {
			// In the versions where Backoff is an interface, the Fibonacci waits begin 1, 2 and not 1, 1.
			if name == "Fibonacci" && !slices.Contains(c.Call.Results, ir.Function) {
				return newSchedule(c, policy(c.Arg(0), 1), sethvargoStep)
			}
			return newSchedule(c, policy(c.Arg(0), 0), sethvargoStep)
		}
		library.Acts[name] = func(c *call) *val { return sethvargoRun(c, policy(c.Arg(1), 0)) }
	}
	All.Add(library)
}

func sethvargoPolicy(c *call, backoff *val) engine.Policy {
	if s, ok := value.As[*schedule](backoff.Present()); ok {
		return s.Policy
	}
	next := &ir.Call{Mode: ir.Invoke, Method: "Next", Results: []ir.Class{ir.Duration, ir.Bool}}
	return engine.Policy{Attempts: value.Unknown(0), Wait: func(n int) *val {
		if slices.Contains(c.Call.Params[:min(len(c.Call.Params), 2)], ir.Function) {
			return c.CallFuncFor(next.Results, backoff, value.Number(n)).Part(0)
		}
		if backoff.Type != nil && backoff.Type.Name == "BackoffFunc" {
			return c.CallFuncFor(next.Results, backoff).Part(0)
		}
		return c.CallMethod(next, backoff).Part(0)
	}}
}

// sethvargoWrapper is the model of a function that wraps the Backoff in its last argument.
func sethvargoWrapper(change func(*call, *engine.Policy)) engine.Model {
	return func(c *call) *val {
		policy := sethvargoPolicy(c, c.Last())
		change(c, &policy)
		return newSchedule(c, policy, sethvargoStep)
	}
}

func sethvargoStep(c *call, s *schedule) *val { return value.Tuple(next(c, s.Policy, s.state)) }

func sethvargoRun(c *call, policy engine.Policy) *val {
	policy.Library, policy.Context = "go-retry", c.Context(c.Arg(0))
	policy.Again = func(result *val) *val { return marked(c, engine.LastResult(result), retryable) }
	return retryFunc(c, policy, c.Arg(2), c.Arg(0))
}
