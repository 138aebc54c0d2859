package resilience_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

const ms = time.Millisecond

var (
	errDown     = resilience.Mark(errors.New("down"), resilience.Transient)
	errRefused  = resilience.Mark(errors.New("refused"), resilience.Permanent)
	errStrange  = errors.New("strange")
	tripsAtOnce = resilience.Breaker{FailureRate: 1, MinCalls: 1, Window: time.Minute, OpenFor: time.Minute}
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	os.Exit(m.Run())
}

type operation = func(context.Context) (string, error)

// bubble runs a subtest in virtual time. It fails if a goroutine is left blocked.
func bubble(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func policy(c resilience.Config) *resilience.Policy {
	c.Name = "stock"
	return resilience.MustNew(c)
}

// steady is a retry whose times a test can predict.
func steady(attempts int) resilience.Retry {
	return resilience.Retry{Attempts: attempts, Wait: 200 * ms, Backoff: resilience.Fixed, Jitter: resilience.NoJitter}
}

func succeed(context.Context) (string, error) { return "live", nil }

func failWith(err error) operation {
	return func(context.Context) (string, error) { return "", err }
}

func hang(ctx context.Context) (string, error) {
	<-ctx.Done()
	return "", ctx.Err()
}

func slow(d time.Duration, op operation) operation {
	return func(ctx context.Context) (string, error) {
		time.Sleep(d)
		return op(ctx)
	}
}

func errOf[T any](_ T, err error) error { return err }

func do(t *testing.T, p *resilience.Policy, op operation) error {
	return errOf(resilience.Do(t.Context(), p, op))
}

// A timeline records when each attempt starts.
type timeline struct {
	origin time.Time
	starts []time.Duration
}

func newTimeline() *timeline { return &timeline{origin: time.Now()} }

// play runs one of ops per attempt, and the last of them from then on.
func (l *timeline) play(ops ...operation) operation {
	return func(ctx context.Context) (string, error) {
		l.starts = append(l.starts, time.Since(l.origin))
		return ops[min(len(l.starts), len(ops))-1](ctx)
	}
}

func (l *timeline) want(t *testing.T, end time.Duration, starts ...time.Duration) {
	t.Helper()
	if now := time.Since(l.origin); now != end || !slices.Equal(l.starts, starts) {
		t.Errorf("attempts at %v, ended at %v; want %v and %v", l.starts, now, starts, end)
	}
}

func wantReason(t *testing.T, err error, want resilience.Reason) {
	t.Helper()
	if stop, ok := errors.AsType[*resilience.Error](err); !ok || stop.Reason != want {
		t.Errorf("got %v, want reason %s", err, want)
	}
}

func wantIs(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func wantState(t *testing.T, p *resilience.Policy, want resilience.State) {
	t.Helper()
	if got := p.State(); got != want {
		t.Fatalf("the circuit is %v, want %v", got, want)
	}
}

// recordEvents returns a check of the kinds of events emitted so far.
func recordEvents(t *testing.T, source resilience.Observable) (want func(...resilience.EventKind)) {
	var mu sync.Mutex
	var got []resilience.EventKind
	source.Observe(func(_ context.Context, e resilience.Event) {
		mu.Lock()
		defer mu.Unlock()
		got = append(got, e.Kind)
	})
	return func(kinds ...resilience.EventKind) {
		t.Helper()
		if !slices.Equal(got, kinds) {
			t.Errorf("events %v, want %v", got, kinds)
		}
	}
}
