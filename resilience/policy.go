package resilience

import (
	"cmp"
	"fmt"
	"time"
)

// A Policy guards the calls to one dependency. Its retry budget, breaker and
// bulkhead work only across calls that share it, so build it once and keep it.
// It is safe for concurrent use.
type Policy struct {
	emitter

	timeout       time.Duration
	statedTimeout time.Duration // zero if timeout is the default or none
	total         time.Duration
	minAttempt    time.Duration
	idempotent    bool
	critical      bool
	classifier    func(error) Class
	retry         Retry

	// Each of these is nil when off.
	budget     *budget
	breaker    *breaker
	bulkhead   *bulkhead
	killSwitch *KillSwitch
}

// New builds a policy, or reports everything that is wrong with c.
func New(c Config) (*Policy, error) {
	if err := c.validate(); err != nil {
		return nil, fmt.Errorf("resilience: policy %q: %w", c.Name, err)
	}
	p := &Policy{
		name:          c.Name,
		logger:        c.Logger,
		timeout:       cmp.Or(c.Timeout, DefaultTimeout),
		statedTimeout: max(c.Timeout, 0),
		total:         c.Total,
		minAttempt:    cmp.Or(c.MinAttempt, min(c.shortestLimit()/10, maxDefaultMinAttempt)),
		idempotent:    c.Idempotent,
		critical:      c.Critical,
		classifier:    c.Classify,
		retry:         c.Retry.withDefaults(),
		bulkhead:      newBulkhead(c.Bulkhead),
		killSwitch:    c.KillSwitch,
	}
	p.breaker = newBreaker(c.Breaker, &p.emitter)
	if p.retry.Attempts > 1 {
		p.budget = newBudget(c.Retry.Budget)
	}
	return p, nil
}

// MustNew is [New] for package-level variables: it panics if c is invalid.
func MustNew(c Config) *Policy {
	p, err := New(c)
	if err != nil {
		panic(err)
	}
	return p
}

// State returns the state of the circuit breaker; [Closed] if there is none.
// An open circuit turns half-open at the first call after its open time.
func (p *Policy) State() State {
	if p.breaker == nil {
		return Closed
	}
	return p.breaker.current().state()
}

func (p *Policy) classify(err error) Class {
	if p.classifier != nil {
		if class := p.classifier(err); class != Unknown {
			return class
		}
	}
	return Classify(err)
}
