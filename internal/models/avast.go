package models

import (
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	set := optionOf[*avastConfig]
	All.Add(engine.Library{
		Paths: []string{"github.com/avast/retry-go"},
		Values: table{
			"Attempts":       set(func(c *call, r *avastConfig) { r.attempts = c.Arg(0) }),
			"UntilSucceeded": set(func(_ *call, r *avastConfig) { r.attempts = engine.Unlimited }),
			"Delay":          set(func(c *call, r *avastConfig) { r.delay = c.Arg(0) }),
			"MaxDelay":       set(func(c *call, r *avastConfig) { r.maxDelay = c.Arg(0) }),
			"MaxJitter":      set(func(c *call, r *avastConfig) { r.maxJitter = c.Arg(0) }),
			"DelayType":      set(func(c *call, r *avastConfig) { r.delayType = c.Arg(0) }),
			"RetryIf":        set(func(c *call, r *avastConfig) { r.retryIf = c.Arg(0) }),
			"Context":        set(func(c *call, r *avastConfig) { r.ctx = c.Context(c.Arg(0)) }),
			"WithThrottle WithFixedTokenBucketThrottle": set(func(_ *call, r *avastConfig) { r.budgeted = true }),
			"OnRetry":          set(func(c *call, r *avastConfig) { r.onRetry = c.Arg(0) }),
			"AttemptsForError": set(func(_ *call, r *avastConfig) { r.limitsErrors = true }),
			"LastErrorOnly WithTimer WrapContextErrorWithLastError": set(func(*call, *avastConfig) {}),

			"FixedDelay":   avastDelay(func(r *avastConfig, _ *val) *val { return r.delay }),
			"BackOffDelay": avastDelay((*avastConfig).doubled),
			"RandomDelay":  avastDelay(func(r *avastConfig, _ *val) *val { return between(value.Zero, r.maxJitter) }),
			"FullJitterBackoffDelay": avastDelay(func(r *avastConfig, n *val) *val {
				return between(value.Zero, r.cap(r.doubled(add(n, value.Number(1)))))
			}),
			"CombineDelay": func(c *call) *val {
				delays, _ := c.Elements(c.Arg(0))
				return engine.NewFunc(func(c *call) *val {
					sum := value.Zero
					for _, delay := range delays {
						sum = add(sum, c.CallFunc(delay, c.Args...))
					}
					return sum
				})
			},

			"Unrecoverable":   marker(permanent),
			"IsRecoverable":   func(c *call) *val { return value.Not(marked(c, c.Arg(0), permanent)) },
			"New NewWithData": func(c *call) *val { return value.Of(newAvastConfig(c)) },
		},
		Acts: table{
			"Do DoWithData": func(c *call) *val { return newAvastConfig(c).run(c, c.Arg(0)) },
			"Retrier.Do RetrierWithData.Do": func(c *call) *val {
				config, ok := value.As[*avastConfig](c.Arg(0).Present())
				if !ok {
					config = &avastConfig{attempts: value.Unknown(0), delayType: value.Unknown(0), retryIf: value.Unknown(0), maxDelay: value.Zero}
				}
				return config.run(c, c.Arg(1))
			},
		},
	})
}

type avastConfig struct {
	value.IsNative
	attempts, delay, maxDelay, maxJitter *val
	// delayType, retryIf and onRetry are nil for the defaults.
	delayType, retryIf, onRetry *val
	ctx                         *engine.Context
	budgeted, limitsErrors      bool
	// first is the number that a DelayTypeFunc is given after the first failure.
	first int
}

// Invoke implements v5's DelayContext.
func (r *avastConfig) Invoke(c *call) *val {
	return map[string]*val{"Delay": r.delay, "MaxDelay": r.maxDelay, "MaxJitter": r.maxJitter}[c.Call.Method]
}

func newAvastConfig(c *call) *avastConfig {
	config := &avastConfig{
		attempts: value.Number(10), delay: duration(100 * time.Millisecond),
		maxDelay: value.Zero, maxJitter: duration(100 * time.Millisecond),
	}
	if majorVersion(c) >= 4 {
		config.first = 1
	}
	if !applyOptions(c, c.Last(), config) {
		config.attempts, config.delayType, config.retryIf = value.Unknown(0), value.Unknown(0), value.Unknown(0)
		config.ctx = c.Context(value.Unknown(0))
	}
	// Before v4, 0 attempts are none.
	if config.attempts.Is(0) && (config.limitsErrors || majorVersion(c) < 4) {
		config.attempts = value.Unknown(0)
	}
	return config
}

// avastDelay is the model of a DelayTypeFunc, whose arguments are the attempt, the error and the config.
func avastDelay(delay func(config *avastConfig, n *val) *val) engine.Model {
	return func(c *call) *val {
		if config, ok := value.As[*avastConfig](c.Last()); ok {
			return delay(config, c.Arg(0))
		}
		return unknownWait(0)
	}
}

// doubled returns the wait after the failure that a DelayTypeFunc knows as n.
func (r *avastConfig) doubled(n *val) *val {
	failures, known := n.Exact()
	if !known {
		return multiply(r.delay, value.Unknown(0))
	}
	return exponential(r.delay, value.Number(2), min(max(int(failures)-r.first, 0), 35))
}

func (r *avastConfig) cap(d *val) *val {
	if r.maxDelay.Is(0) {
		return d
	}
	return capped(d, r.maxDelay)
}

func (r *avastConfig) run(c *call, operation *val) *val {
	policy := engine.Policy{Library: "retry-go", Attempts: r.attempts, Context: r.ctx, Budgeted: r.budgeted, Again: unlessPermanent(c)}
	policy.Wait = func(n int) *val {
		failures := value.Number(n + r.first)
		if r.delayType == nil || r.delayType.IsNil() {
			return r.cap(add(r.doubled(failures), between(value.Zero, r.maxJitter)))
		}
		return r.cap(c.CallFuncFor(justDuration, r.delayType, failures, value.Unknown(0), value.Of(r)))
	}
	policy.Wait = notifying(c, r.onRetry, policy.Wait)
	if r.retryIf != nil && !r.retryIf.IsNil() {
		policy.Again = acceptsError(c, r.retryIf)
		// Only the loop that has no limit still looks for Unrecoverable itself.
		if r.attempts.Is(0) {
			policy.Again = func(result *val) *val { return both(unlessPermanent(c)(result), acceptsError(c, r.retryIf)(result)) }
		}
	}
	return retryFunc(c, policy, operation)
}
