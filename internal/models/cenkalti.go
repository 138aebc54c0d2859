package models

import (
	"math"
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
					return retryOption(func(c *call, r *cenkaltiRetry) { r.within = c.Arg(0) })(c)
				}
				return exponentialField("MaxElapsedTime")(c)
			},
			"WithMaxRetries": func(c *call) *val {
				policy := cenkaltiPolicy(c, c.Arg(0))
				// Before v4, 0 is no limit.
				if majorVersion(c) >= 4 || !c.Arg(1).Is(0) {
					policy.Attempts = fewer(policy.Attempts, retriesPlusOne(c.Arg(1)))
				}
				return newSchedule(c, policy, cenkaltiStep)
			},
			"WithContext": func(c *call) *val {
				policy := cenkaltiPolicy(c, c.Arg(0))
				policy.Context = c.Context(c.Arg(1))
				return newSchedule(c, policy, cenkaltiStep)
			},
			"WithBackOff":  retryOption(func(c *call, r *cenkaltiRetry) { r.backOff = c.Arg(0) }),
			"WithMaxTries": retryOption(func(c *call, r *cenkaltiRetry) { r.tries = c.Arg(0) }),
			"WithNotify":   retryOption(func(c *call, r *cenkaltiRetry) { r.notify = c.Arg(0) }),
			"RetryAfter": func(c *call) *val {
				c.ReadsRetryAfter()
				return value.Of(&errorValue{wraps: c.Args[1:]}).With(c.Flags(c.Args...))
			},
			"Permanent": marker(permanent),
			"ExponentialBackOff.NextBackOff ConstantBackOff.NextBackOff ZeroBackOff.NextBackOff StopBackOff.NextBackOff": func(c *call) *val {
				return cenkaltiStep(c, &schedule{Policy: cenkaltiPolicy(c, c.Arg(0)), state: c.Arg(0)})
			},
			"ExponentialBackOff.Reset": func(c *call) *val { return resetCount(c, c.Arg(0)) },
			"Ticker.Stop":              nothing,
		},
		Acts: table{
			"Retry RetryWithData RetryNotify RetryNotifyWithData RetryNotifyWithTimer RetryNotifyWithTimerAndData": cenkaltiRun,
			"NewTicker NewTickerWithTimer": func(c *call) *val {
				policy := cenkaltiPolicy(c, c.Arg(0))
				wait, _ := next(c, policy, c.New(ir.Symbol{}))
				if wait.Blank() {
					wait = wait.With(value.Opaque)
				}
				ticker := c.NewTimer(wait, true)
				ticker.Closes = policy.Timed() || policy.Context != nil || !policy.Attempts.Is(0)
				return timerStruct(c, own(c, "Ticker"), ticker)
			},
		},
	})
}

// cenkaltiPatience is the default of MaxElapsedTime.
const cenkaltiPatience = 15 * time.Minute

// cenkaltiHasOptions reports whether the version is v5 or later, where Retry takes a context and options.
func cenkaltiHasOptions(c *call) bool { return majorVersion(c) >= 5 }

func newExponentialBackOff(c *call) *val {
	typ := own(c, "ExponentialBackOff")
	b := c.New(typ)
	c.Set(b, field(typ, "InitialInterval"), duration(500*time.Millisecond))
	c.Set(b, field(typ, "RandomizationFactor"), value.Number(0.5))
	c.Set(b, field(typ, "Multiplier"), value.Number(1.5))
	c.Set(b, field(typ, "MaxInterval"), duration(time.Minute))
	if !cenkaltiHasOptions(c) {
		c.Set(b, field(typ, "MaxElapsedTime"), duration(cenkaltiPatience))
	}
	if c.Call.Method == "NewExponentialBackOff" && len(c.Args) > 0 && !applyOptions(c, c.Last(), b) {
		c.Fill(b, 0)
	}
	return b
}

var nextBackOffMethod = &ir.Call{Mode: ir.Invoke, Method: "NextBackOff", Results: justDuration}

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
		if !cenkaltiHasOptions(c) {
			policy.Within = get("MaxElapsedTime")
		}
		policy.Wait = cenkaltiWaits(majorVersion(c), get("InitialInterval"), get("Multiplier"), get("MaxInterval"), get("RandomizationFactor"))
	case "ConstantBackOff":
		interval := get("Interval")
		policy.Wait = func(int) *val { return interval }
	case "StopBackOff":
		policy.Attempts = value.Number(1)
	}
	return policy
}

// cenkaltiWaits returns the waits of an ExponentialBackOff. Versions differ in what they make of the zero fields of a literal.
func cenkaltiWaits(version int, initial, multiplier, longest, share *val) func(int) *val {
	if version >= 7 {
		longest, multiplier = orDefault(longest, duration(math.MaxInt64)), value.Extreme(multiplier, value.Number(1), true)
		initial = capped(orDefault(initial, duration(500*time.Millisecond)), longest)
	}
	return func(n int) *val {
		wait := growing(initial, multiplier, longest, n)
		if version >= 5 {
			wait = orDefault(wait, initial)
		}
		return scattered(wait, share)
	}
}

func cenkaltiStep(c *call, s *schedule) *val {
	const stop = -1
	switch c.Call.Method {
	case "NextBackOff":
		wait, exhausted := next(c, s.Policy, s.state)
		if exhausted.Is(1) {
			return value.Number(stop)
		}
		if exhausted.Has(value.Clock) {
			// The caller's test for Stop is a test of the clock.
			return value.Join(value.Number(stop), wait).With(value.Clock)
		}
		return wait
	case "Reset":
		return resetCount(c, s.state)
	}
	return nil
}

// cenkaltiRetry holds the options of Retry from v5 on.
type cenkaltiRetry struct {
	backOff, tries, notify, within *val
}

// cenkaltiAgain also stops at a PermanentError that is written as a literal.
func cenkaltiAgain(c *call) func(*val) *val {
	return func(result *val) *val {
		literal := search(c, engine.LastResult(result), wrapDepth, func(e *val) *val {
			typ := engine.TypeOf(e)
			return value.Bool(typ != nil && *typ == own(c, "PermanentError"))
		})
		return both(unlessPermanent(c)(result), value.Not(literal))
	}
}

func cenkaltiRun(c *call) *val {
	if !cenkaltiHasOptions(c) {
		policy := cenkaltiPolicy(c, c.Arg(1))
		policy.Again = cenkaltiAgain(c)
		if strings.HasPrefix(c.Call.Method, "RetryNotify") {
			policy.Wait = notifying(c, c.Arg(2), policy.Wait)
		}
		return retryFunc(c, policy, c.Arg(0))
	}
	options := &cenkaltiRetry{backOff: newExponentialBackOff(c), tries: value.Zero, within: duration(cenkaltiPatience)}
	if !applyOptions(c, c.Last(), options) {
		options.backOff = value.Unknown(0)
	}
	policy := cenkaltiPolicy(c, options.backOff)
	policy.Again, policy.Context, policy.Within = cenkaltiAgain(c), c.Context(c.Arg(0)), options.within
	policy.Wait = notifying(c, options.notify, policy.Wait)
	if !options.tries.Is(0) {
		policy.Attempts = fewer(policy.Attempts, options.tries)
	}
	return retryFunc(c, policy, c.Arg(1))
}
