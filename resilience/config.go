package resilience

import (
	"cmp"
	"errors"
	"log/slog"
	"time"
)

const (
	// DefaultTimeout bounds each attempt when [Config.Timeout] is zero.
	DefaultTimeout = 10 * time.Second
	// NoTimeout, as [Config.Timeout], leaves an attempt bounded only by
	// [Config.Total] and the caller's context.
	NoTimeout time.Duration = -1

	maxDefaultMinAttempt = 100 * time.Millisecond
	// A timeout or wait below this is a bare number whose unit was forgotten.
	shortestDuration = 100 * time.Microsecond
)

// Config describes how calls to one dependency are guarded. Only Name is required.
type Config struct {
	// Name identifies the dependency in errors, logs and metrics.
	Name string

	// Timeout bounds each attempt. Default [DefaultTimeout]; see [NoTimeout].
	Timeout time.Duration
	// Total bounds a whole call: attempts, waits and queueing. Default none.
	Total time.Duration
	// MinAttempt is the least time an attempt needs. No retry starts with less
	// left, and a first attempt that the caller gave less is not held against
	// the dependency. Default a tenth of Timeout or Total, at most 100 ms.
	MinAttempt time.Duration

	// Idempotent declares every operation of the dependency safe to repeat.
	// Otherwise only calls given [Idempotent] or [WithKey] are retried.
	Idempotent bool
	// Critical makes the dependency fail closed: [NewFallback] refuses it.
	Critical bool

	// Retry, Breaker and Bulkhead are each off while left zero.
	Retry    Retry
	Breaker  Breaker
	Bulkhead Bulkhead
	// KillSwitch, if set, lets an operator stop all calls.
	KillSwitch *KillSwitch

	// Classify overrides [Classify] for the errors it knows, and returns
	// [Unknown] for the rest.
	Classify func(error) Class
	// Logger receives every [Event]. Default [slog.Default].
	Logger *slog.Logger
}

func (c Config) validate() error {
	var p problems
	p.require(c.Name != "", "Name is required")
	if c.Timeout != NoTimeout {
		p.duration("Timeout", c.Timeout)
	}
	p.duration("Total", c.Total)
	p.duration("MinAttempt", c.MinAttempt)
	p.require(c.Total <= 0 || c.Timeout <= c.Total, "Timeout is above Total, so it can never fire")
	p.require(c.MinAttempt <= 0 || c.MinAttempt <= c.shortestLimit(), "MinAttempt is above Timeout or Total, so no attempt can fit")
	c.Retry.validate(&p)
	c.Breaker.validate(&p)
	c.Bulkhead.validate(&p)
	if c.KillSwitch != nil {
		p.duration("KillSwitch.MaxAge", c.KillSwitch.MaxAge)
	}
	return errors.Join(p...)
}

// shortestLimit is the longest that the policy lets a first attempt run.
func (c Config) shortestLimit() time.Duration {
	limit := cmp.Or(c.Timeout, DefaultTimeout)
	if limit == NoTimeout {
		limit = forever
	}
	return min(limit, cmp.Or(c.Total, forever))
}

// problems collects everything wrong with a configuration, so that one run shows it all.
type problems []error

func (p *problems) require(ok bool, otherwise string) {
	if !ok {
		*p = append(*p, errors.New(otherwise))
	}
}

func (p *problems) duration(field string, d time.Duration) {
	p.require(d >= 0, field+" is negative")
	p.require(d <= 0 || d >= shortestDuration, field+" is "+d.String()+": is its unit missing?")
}
