package models

import (
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	exponentialField := func(name string) engine.Model {
		return optionOf(func(c *call, b *val) { c.Set(b, field(own(c, "ExponentialBackOff"), name), c.Arg(0)) })
	}
	retryOption := optionOf[*cenkaltiRetry]
	All.Add(engine.Library{
		Paths: []string{"github.com/cenkalti/backoff", "gopkg.in/cenkalti/backoff"},
		Values: table{
			"NewExponentialBackOff": newExponentialBackOff,
			"NewConstantBackOff": func(c *call) *val {
				b := c.New(own(c, "ConstantBackOff"))
				c.Set(b, field(own(c, "ConstantBackOff"), "Interval"), c.Arg(0))
				return b
			},
			"WithInitialInterval":     exponentialField("InitialInterval"),
			"WithRandomizationFactor": exponentialField("RandomizationFactor"),
			"WithMultiplier":          exponentialField("Multiplier"),
			"WithMaxInterval":         exponentialField("MaxInterval"),
			"WithMaxElapsedTime": func(c *call) *val {
				if cenkaltiHasOptions(c) {
					return retryOption(func(c *call, r *cenkaltiRetry) { r.timed = !c.Arg(0).Is(0) })(c)
				}
				return exponentialField("MaxElapsedTime")(c)
			},
			"WithMaxRetries": func(c *call) *val {
				policy := cenkaltiPolicy(c, c.Arg(0))
				policy.Attempts = fewer(policy.Attempts, retriesPlusOne(c.Arg(1)))
				return newSchedule(c, policy, cenkaltiStep)
			},
			"WithContext": func(c *call) *val {
				policy := cenkaltiPolicy(c, c.Arg(0))
				policy.Context = c.Context(c.Arg(1))
				return newSchedule(c, policy, cenkaltiStep)
			},
			"WithBackOff":  retryOption(func(c *call, r *cenkaltiRetry) { r.backOff = c.Arg(0) }),
			"WithMaxTries": retryOption(func(c *call, r *cenkaltiRetry) { r.tries = c.Arg(0) }),
			"WithNotify":   retryOption(func(*call, *cenkaltiRetry) {}),
			"Permanent":    marker(permanent),
			"ExponentialBackOff.NextBackOff ConstantBackOff.NextBackOff ZeroBackOff.NextBackOff": func(c *call) *val {
				return cenkaltiStep(c, &schedule{Policy: cenkaltiPolicy(c, c.Arg(0)), state: c.Arg(0)})
			},
			"ExponentialBackOff.Reset": func(c *call) *val { return resetCount(c, c.Arg(0)) },
			"Ticker.Stop":              nothing,
		},
		Acts: table{
			"Retry RetryWithData RetryNotify RetryNotifyWithData RetryNotifyWithTimer RetryNotifyWithTimerAndData": cenkaltiRun,
			"NewTicker NewTickerWithTimer": func(c *call) *val {
				wait, _ := next(c, cenkaltiPolicy(c, c.Arg(0)), c.New(ir.Symbol{}))
				return timerStruct(c, own(c, "Ticker"), c.NewTimer(wait, true))
			},
		},
	})
}

// cenkaltiHasOptions reports whether the version is v5 or later, where Retry takes a context and options.
func cenkaltiHasOptions(c *call) bool {
	path := c.Call.Func.Package
	return strings.Contains(path, "backoff/v") && path[len(path)-1] >= '5'
}

func newExponentialBackOff(c *call) *val {
	typ := own(c, "ExponentialBackOff")
	b := c.New(typ)
	c.Set(b, field(typ, "InitialInterval"), duration(500*time.Millisecond))
	c.Set(b, field(typ, "RandomizationFactor"), value.Number(0.5))
	c.Set(b, field(typ, "Multiplier"), value.Number(1.5))
	c.Set(b, field(typ, "MaxInterval"), duration(time.Minute))
	if !cenkaltiHasOptions(c) {
		c.Set(b, field(typ, "MaxElapsedTime"), duration(15*time.Minute))
	}
	if c.Call.Method == "NewExponentialBackOff" && len(c.Args) > 0 {
		applyOptions(c, c.Last(), b)
	}
	return b
}

var nextBackOffMethod = &ir.Call{Mode: ir.Invoke, Method: "NextBackOff", Results: []ir.Class{ir.Duration}}

// cenkaltiPolicy reads a BackOff.
func cenkaltiPolicy(c *call, b *val) engine.Policy {
	if s, ok := value.As[*schedule](b.Present()); ok {
		return s.Policy
	}
	policy := engine.Policy{Library: "backoff", Attempts: engine.Unlimited}
	typ := engine.TypeOf(b.Present())
	if typ == nil || typ.Package != c.Call.Func.Package {
		policy.Attempts, policy.Wait = value.Unknown(0), func(int) *val { return c.CallMethod(nextBackOffMethod, b) }
		return policy
	}
	get := func(name string) *val { return c.Get(b, field(*typ, name), ir.Float) }
	switch typ.Name {
	case "ExponentialBackOff":
		initial, multiplier, longest, share := get("InitialInterval"), get("Multiplier"), get("MaxInterval"), get("RandomizationFactor")
		policy.Timed = !get("MaxElapsedTime").Is(0)
		policy.Wait = func(n int) *val {
			if n == 0 {
				return scattered(initial, share)
			}
			return scattered(capped(exponential(initial, multiplier, n), longest), share)
		}
	case "ConstantBackOff":
		interval := get("Interval")
		policy.Wait = func(int) *val { return interval }
	case "StopBackOff":
		policy.Attempts = value.Number(1)
	}
	return policy
}

func cenkaltiStep(c *call, s *schedule) *val {
	const stop = -1
	switch c.Call.Method {
	case "NextBackOff":
		wait, exhausted := next(c, s.Policy, s.state)
		if exhausted.Is(1) {
			return value.Number(stop)
		}
		return wait
	case "Reset":
		return resetCount(c, s.state)
	}
	return nil
}

// cenkaltiRetry holds the options of Retry from v5 on.
type cenkaltiRetry struct {
	backOff, tries *val
	timed          bool
}

func cenkaltiRun(c *call) *val {
	if !cenkaltiHasOptions(c) {
		policy := cenkaltiPolicy(c, c.Arg(1))
		policy.Again = unlessPermanent(c)
		return retryFunc(c, policy, c.Arg(0))
	}
	options := &cenkaltiRetry{backOff: newExponentialBackOff(c), tries: value.Zero, timed: true}
	if !applyOptions(c, c.Last(), options) {
		options.backOff = value.Unknown(0)
	}
	policy := cenkaltiPolicy(c, options.backOff)
	policy.Again, policy.Context, policy.Timed = unlessPermanent(c), c.Context(c.Arg(0)), options.timed
	if !options.tries.Is(0) {
		policy.Attempts = fewer(policy.Attempts, options.tries)
	}
	return retryFunc(c, policy, c.Arg(1))
}
