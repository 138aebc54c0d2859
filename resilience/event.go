package resilience

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"
)

// An EventKind names what a policy did.
type EventKind string

const (
	StateChanged EventKind = "state_changed" // sets From and To
	TimedOut     EventKind = "timed_out"     // sets Attempt and Err
	Retried      EventKind = "retried"       // sets Attempt (the failed one), Wait and Err
	RetryRefused EventKind = "retry_refused" // sets Attempt, Reason and Err
	Rejected     EventKind = "rejected"      // sets Reason
	FellBack     EventKind = "fell_back"     // sets Source, Age and Err
)

// An Event is one thing that a [Policy] or [Shedder] did. Success is not an event.
type Event struct {
	Kind     EventKind
	Name     string
	Attempt  int // counted from 1
	Reason   Reason
	Wait     time.Duration
	From, To State
	Source   Source
	Age      time.Duration
	Err      error
}

// An Observer receives events on the calling goroutine, with no lock held. It
// must be quick and safe for concurrent use.
type Observer func(context.Context, Event)

// Observable is a [Policy] or a [Shedder].
type Observable interface {
	Name() string
	Observe(Observer) (stop func())
}

type emitter struct {
	name   string
	logger *slog.Logger

	mu        sync.Mutex
	observers []*Observer // elements in use are never overwritten
}

// Name returns the configured name.
func (e *emitter) Name() string { return e.name }

// Observe sends every event to o until stop is called.
func (e *emitter) Observe(o Observer) (stop func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.observers = append(e.observers, &o)
	return func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.observers = slices.DeleteFunc(slices.Clone(e.observers), func(other *Observer) bool { return other == &o })
	}
}

func (e *emitter) emit(ctx context.Context, event Event) {
	event.Name = e.name
	event.log(ctx, cmp.Or(e.logger, slog.Default()))
	e.mu.Lock()
	observers := e.observers
	e.mu.Unlock()
	for _, observe := range observers {
		(*observe)(ctx, event)
	}
}

// log warns of what the caller gets no error for. The rest comes once per
// attempt in an outage, and would flood the log at a higher level than Debug.
func (e Event) log(ctx context.Context, logger *slog.Logger) {
	level := slog.LevelDebug
	if e.Kind == StateChanged || e.Kind == FellBack {
		level = slog.LevelWarn
	}
	if !logger.Enabled(ctx, level) {
		return
	}
	attrs := []slog.Attr{slog.String("name", e.Name)}
	switch e.Kind {
	case StateChanged:
		attrs = append(attrs, slog.String("from", e.From.String()), slog.String("to", e.To.String()))
	case Retried:
		attrs = append(attrs, slog.Duration("wait", e.Wait))
	case RetryRefused, Rejected:
		attrs = append(attrs, slog.String("reason", string(e.Reason)))
	case FellBack:
		attrs = append(attrs, slog.String("source", string(e.Source)), slog.Duration("age", e.Age))
	}
	if e.Attempt > 0 {
		attrs = append(attrs, slog.Int("attempt", e.Attempt))
	}
	if e.Err != nil {
		attrs = append(attrs, slog.Any("error", e.Err))
	}
	logger.LogAttrs(ctx, level, "resilience: "+string(e.Kind), attrs...)
}
