package resilience

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Breaker says when calls to a failing dependency stop and resume. The first
// four fields have no defaults: only the dependency's traffic can decide them.
type Breaker struct {
	// FailureRate, above 0 and at most 1, is the share of failed attempts that opens the circuit.
	FailureRate float64
	// MinCalls is how many attempts the window must hold before the rate counts.
	MinCalls int
	// Window is how far back attempts count. It slides in tenths.
	Window time.Duration
	// OpenFor is how long calls are rejected before the dependency is probed.
	OpenFor time.Duration

	// Probes is how many probes may run at once while half-open. Default 1.
	Probes int
	// Successes is how many probes must succeed to close; one failure reopens. Default Probes.
	Successes int
	// HealthCheck, if set, is the probe, so that no real call is risked until
	// the circuit has closed. It runs on a caller's goroutine, under the policy's timeout.
	HealthCheck func(context.Context) error
}

func (b Breaker) enabled() bool {
	return b.FailureRate != 0 || b.MinCalls != 0 || b.Window != 0 || b.OpenFor != 0 ||
		b.Probes != 0 || b.Successes != 0 || b.HealthCheck != nil
}

func (b Breaker) validate(p *problems) {
	if !b.enabled() {
		return
	}
	p.require(b.FailureRate > 0 && b.FailureRate <= 1, "Breaker.FailureRate must be above 0 and at most 1")
	p.require(b.MinCalls > 0, "Breaker.MinCalls is required")
	p.require(b.Window != 0, "Breaker.Window is required")
	p.require(b.OpenFor != 0, "Breaker.OpenFor is required")
	p.duration("Breaker.Window", b.Window)
	p.duration("Breaker.OpenFor", b.OpenFor)
	p.require(b.Probes >= 0, "Breaker.Probes is negative")
	p.require(b.Successes >= 0, "Breaker.Successes is negative")
}

// State is the state of a circuit breaker.
type State uint8

const (
	Closed   State = iota // calls pass
	HalfOpen              // only probes pass
	Open                  // calls are rejected
)

func (s State) String() string {
	switch s {
	case Closed:
		return "closed"
	case HalfOpen:
		return "half-open"
	}
	return "open"
}

// A phase is one stay in one state: a serial number above the state's byte.
// An outcome counts only in the phase that admitted its attempt.
type phase uint64

func (p phase) state() State       { return State(p) }
func (p phase) next(s State) phase { return (p>>8+1)<<8 | phase(s) }

type outcome uint8

const (
	succeeded outcome = iota
	failed
	ignored // says nothing about the dependency, like a cancellation
)

// A nil breaker admits everything. A closed one takes no lock until an attempt fails.
type breaker struct {
	Breaker
	events *emitter
	phase  atomic.Uint64 // written under mu
	window *window

	mu             sync.Mutex
	openedAt       time.Time
	probesRunning  int
	probeSuccesses int
}

func newBreaker(c Breaker, events *emitter) *breaker {
	if !c.enabled() {
		return nil
	}
	c.Probes = cmp.Or(c.Probes, 1)
	c.Successes = cmp.Or(c.Successes, c.Probes)
	return &breaker{Breaker: c, events: events, window: newWindow(c.Window)}
}

func (b *breaker) current() phase { return phase(b.phase.Load()) }

// admit reports whether an attempt may start. If so, record must follow.
func (b *breaker) admit(ctx context.Context) (admitted phase, ok bool) {
	if b == nil {
		return 0, true
	}
	if now := b.current(); now.state() == Closed {
		return now, true
	}
	b.update(ctx, func() {
		if b.current().state() == Open && time.Since(b.openedAt) >= b.OpenFor {
			b.enter(HalfOpen)
		}
	})
	b.mu.Lock()
	defer b.mu.Unlock()
	admitted = b.current()
	if admitted.state() == HalfOpen && b.probesRunning < b.Probes {
		b.probesRunning++
		return admitted, true
	}
	return admitted, admitted.state() == Closed
}

func (b *breaker) record(ctx context.Context, admitted phase, result outcome) {
	if b == nil || b.current() != admitted {
		return
	}
	if admitted.state() == Closed && result != failed {
		if result == succeeded {
			b.window.addSuccess()
		}
		return
	}
	b.update(ctx, func() {
		switch {
		case b.current() != admitted:
		case admitted.state() == Closed:
			b.recordFailure()
		default:
			b.recordProbe(result)
		}
	})
}

func (b *breaker) recordFailure() {
	b.window.addFailure()
	calls, failures := b.window.totals()
	if calls >= int64(b.MinCalls) && float64(failures)/float64(calls) >= b.FailureRate {
		b.enter(Open)
	}
}

func (b *breaker) recordProbe(result outcome) {
	b.probesRunning--
	switch result {
	case failed:
		b.enter(Open)
	case succeeded:
		if b.probeSuccesses++; b.probeSuccesses >= b.Successes {
			b.enter(Closed)
		}
	}
}

func (b *breaker) enter(s State) {
	b.probesRunning, b.probeSuccesses = 0, 0
	switch s {
	case Open:
		b.openedAt = time.Now()
	case Closed:
		b.window.clear()
	}
	b.phase.Store(uint64(b.current().next(s)))
}

// update runs change under the lock and announces a new state outside it, so
// that an observer may use the policy.
func (b *breaker) update(ctx context.Context, change func()) {
	b.mu.Lock()
	from := b.current().state()
	change()
	to := b.current().state()
	b.mu.Unlock()
	if from != to {
		b.events.emit(ctx, Event{Kind: StateChanged, From: from, To: to})
	}
}
