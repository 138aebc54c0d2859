package resilience

import (
	"cmp"
	"math"
	"math/rand/v2"
	"time"
)

// Backoff is how the wait grows from one retry to the next.
type Backoff uint8

const (
	Exponential Backoff = iota // Wait × 1, 2, 4, 8, …
	Linear                     // Wait × 1, 2, 3, 4, …
	Fixed                      // Wait every time
)

// Jitter is how a wait is randomised, so that clients that failed together do
// not return together.
type Jitter uint8

const (
	FullJitter         Jitter = iota // × 0–1
	EqualJitter                      // × 0.5–1
	ProportionalJitter               // × 0.5–1.5
	NoJitter                         // × 1
)

const (
	defaultWait          = 100 * time.Millisecond
	defaultMaxWait       = 10 * time.Second
	defaultMaxRetryAfter = 30 * time.Second
)

// Retry says how a [Transient] failure of an idempotent operation is retried.
type Retry struct {
	// Attempts counts the first one: 3 allows two retries. Default 1.
	Attempts int
	// Wait is the first wait, before jitter. Default 100 ms.
	Wait time.Duration
	// MaxWait caps every wait, jitter included. Default 10 s, or twice Wait if that is more.
	MaxWait time.Duration
	// Backoff defaults to [Exponential].
	Backoff Backoff
	// Jitter defaults to [FullJitter].
	Jitter Jitter
	// MaxRetryAfter is the longest that a server may ask to be left alone; the
	// ordinary wait is added to what it asks. A longer request ends the call
	// rather than being disobeyed. Default 30 s.
	MaxRetryAfter time.Duration
	// Budget limits retries across all calls. It is on by default.
	Budget Budget
	// Random replaces the source of jitter, for seeded simulations. It returns
	// a number in [0, 1) and must be safe for concurrent use.
	Random func() float64
}

func (r Retry) validate(p *problems) {
	tuned := r.Wait != 0 || r.MaxWait != 0 || r.Backoff != 0 || r.Jitter != 0 || r.MaxRetryAfter != 0 || r.Budget != Budget{}
	p.require(r.Attempts >= 0, "Retry.Attempts is negative")
	p.require(r.Attempts != 0 || !tuned, "Retry.Attempts is required when Retry is set")
	p.duration("Retry.Wait", r.Wait)
	p.duration("Retry.MaxWait", r.MaxWait)
	p.duration("Retry.MaxRetryAfter", r.MaxRetryAfter)
	p.require(r.MaxWait <= 0 || r.Wait <= r.MaxWait, "Retry.Wait is above Retry.MaxWait")
	p.require(r.Backoff <= Fixed, "Retry.Backoff is unknown")
	p.require(r.Jitter <= NoJitter, "Retry.Jitter is unknown")
	r.Budget.validate(p)
}

func (r Retry) withDefaults() Retry {
	r.Attempts = cmp.Or(r.Attempts, 1)
	r.Wait = cmp.Or(r.Wait, defaultWait)
	r.MaxWait = cmp.Or(r.MaxWait, max(defaultMaxWait, addSaturating(r.Wait, r.Wait)))
	r.MaxRetryAfter = cmp.Or(r.MaxRetryAfter, defaultMaxRetryAfter)
	if r.Random == nil {
		r.Random = rand.Float64
	}
	return r
}

// jitterRanges holds the lowest and highest factor of each Jitter.
var jitterRanges = [...]struct{ low, high float64 }{
	FullJitter:         {0, 1},
	EqualJitter:        {0.5, 1},
	ProportionalJitter: {0.5, 1.5},
	NoJitter:           {1, 1},
}

// wait returns the wait after the given number of failed attempts.
func (r *Retry) wait(failures int) time.Duration {
	wait := float64(r.Wait)
	switch r.Backoff {
	case Exponential:
		wait = math.Ldexp(wait, failures-1)
	case Linear:
		wait *= float64(failures)
	}
	// Capping before the jitter keeps capped waits spread out.
	factor := jitterRanges[r.Jitter]
	wait = min(wait, float64(r.MaxWait)/factor.high)
	wait *= factor.low + (factor.high-factor.low)*r.Random()
	if wait >= float64(r.MaxWait) {
		return r.MaxWait
	}
	return time.Duration(wait)
}
