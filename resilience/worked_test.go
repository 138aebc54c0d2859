package resilience_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/fault"
)

// The worked examples turn jitter off so that their times can be read. Leave it on in a real program.

func TestWorkedFailsTwiceThenSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{
			Retry: resilience.Retry{Attempts: 3, Wait: 200 * ms, Backoff: resilience.Linear, Jitter: resilience.NoJitter},
		})
		wantEvents, attempts := recordEvents(t, p), newTimeline()

		got, err := resilience.Do(t.Context(), p, attempts.play(fault.FailFirst(2, errDown, succeed)), resilience.Idempotent())

		if got != "live" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		attempts.want(t, 600*ms, 0, 200*ms, 600*ms)
		wantEvents(resilience.Retried, resilience.Retried)
	})
}

func TestWorkedSlowOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Timeout: 2 * time.Second, Retry: steady(3)})
		wantEvents, attempts := recordEvents(t, p), newTimeline()

		got, err := resilience.Do(t.Context(), p, attempts.play(hang, succeed), resilience.Idempotent())

		if got != "live" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		attempts.want(t, 2200*ms, 0, 2200*ms)
		wantEvents(resilience.TimedOut, resilience.Retried)
	})
}

func TestWorkedAlwaysFailsAndFallsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Retry: steady(3)})
		fallback := newFallback(t, p, resilience.FallbackConfig[string]{Value: new("default")})
		wantEvents, attempts := recordEvents(t, p), newTimeline()

		value, err := resilience.Do(t.Context(), p, attempts.play(failWith(errDown)), resilience.Idempotent())
		got, err := fallback.Resolve(t.Context(), "", value, err)

		wantDegraded(t, got, err, "default", resilience.FromValue, 0)
		wantIs(t, got.Degraded.Cause, resilience.ErrExhausted)
		wantIs(t, got.Degraded.Cause, errDown)
		attempts.want(t, 400*ms, 0, 200*ms, 400*ms)
		wantEvents(resilience.Retried, resilience.Retried, resilience.RetryRefused, resilience.FellBack)
	})
}

func TestWorkedTimeoutRetriesBackoffAndFallback(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{
			Timeout:    2 * time.Second,
			Idempotent: true,
			Retry:      resilience.Retry{Attempts: 4, Wait: 200 * ms, Backoff: resilience.Exponential, Jitter: resilience.NoJitter},
		})
		fallback := newFallback(t, p, resilience.FallbackConfig[string]{MaxAge: time.Minute})
		fetch := func(op operation) (resilience.Result[string], error) {
			value, err := resilience.Do(t.Context(), p, op)
			return fallback.Resolve(t.Context(), "sku-1", value, err)
		}
		if got, err := fetch(succeed); err != nil || got.Degraded != nil {
			t.Fatalf("got %+v, %v", got, err)
		}

		attempts := newTimeline()
		got, err := fetch(attempts.play(hang))

		// Four timeouts of 2 s, and waits of 200, 400 and 800 ms.
		attempts.want(t, 9400*ms, 0, 2200*ms, 4600*ms, 7400*ms)
		wantDegraded(t, got, err, "live", resilience.FromLastGood, 9400*ms)
		wantIs(t, got.Degraded.Cause, context.DeadlineExceeded)
	})
}
