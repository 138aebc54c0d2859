package models

import (
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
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
			"WithThrottle WithFixedTokenBucketThrottle":                                      set(func(_ *call, r *avastConfig) { r.budgeted = true }),
			"LastErrorOnly OnRetry AttemptsForError WithTimer WrapContextErrorWithLastError": set(func(*call, *avastConfig) {}),

			"FixedDelay":             avastDelay(func(r *avastConfig, _ *val) *val { return r.delay }),
			"BackOffDelay":           avastDelay((*avastConfig).doubled),
			"RandomDelay":            avastDelay(func(r *avastConfig, _ *val) *val { return between(value.Zero, r.maxJitter) }),
			"FullJitterBackoffDelay": avastDelay(func(r *avastConfig, n *val) *val { return between(value.Zero, r.cap(r.doubled(n))) }),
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
					config = &avastConfig{attempts: value.Unknown(0), delayType: value.Unknown(0), maxDelay: value.Zero}
				}
				return config.run(c, c.Arg(1))
			},
		},
	})
}

type avastConfig struct {
	value.IsNative
	attempts, delay, maxDelay, maxJitter *val
	// delayType and retryIf are nil for the defaults.
	delayType, retryIf *val
	ctx                *engine.Context
	budgeted           bool
}

func newAvastConfig(c *call) *avastConfig {
	config := &avastConfig{
		attempts: value.Number(10), delay: duration(100 * time.Millisecond),
		maxDelay: value.Zero, maxJitter: duration(100 * time.Millisecond),
	}
	if !applyOptions(c, c.Last(), config) {
		config.attempts, config.delayType, config.retryIf = value.Unknown(0), value.Unknown(0), value.Unknown(0)
		config.ctx = c.Context(value.Unknown(0))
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

// doubled returns the wait after the nth failure, counted from 1.
func (r *avastConfig) doubled(n *val) *val {
	failures, known := n.Exact()
	if !known {
		return multiply(r.delay, value.Unknown(0))
	}
	return exponential(r.delay, value.Number(2), min(max(int(failures)-1, 0), 35))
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
		failures := value.Number(n + 1)
		if r.delayType == nil {
			return r.cap(add(r.doubled(failures), between(value.Zero, r.maxJitter)))
		}
		return r.cap(c.CallFuncFor([]ir.Class{ir.Duration}, r.delayType, failures, value.Unknown(0), value.Of(r)))
	}
	if r.retryIf != nil {
		policy.Again = func(result *val) *val {
			if failed := engine.Failed(result); !failed.Is(1) {
				return failed
			}
			return c.CallFunc(r.retryIf, engine.LastResult(result))
		}
	}
	return retryFunc(c, policy, operation)
}
