package resilience_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func waitsOf(t *testing.T, r resilience.Retry) (waits []time.Duration) {
	r.Budget.Unlimited = true
	p := policy(resilience.Config{Idempotent: true, Retry: r})
	attempts := newTimeline()
	wantReason(t, do(t, p, attempts.play(failWith(errDown))), resilience.ReasonAttempts)
	for i, start := range attempts.starts[1:] {
		waits = append(waits, start-attempts.starts[i])
	}
	return waits
}

func TestBackoff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for backoff, want := range map[resilience.Backoff][]time.Duration{
			resilience.Fixed:       {200 * ms, 200 * ms, 200 * ms, 200 * ms},
			resilience.Linear:      {200 * ms, 400 * ms, 600 * ms, 800 * ms},
			resilience.Exponential: {200 * ms, 400 * ms, 800 * ms, time.Second},
		} {
			got := waitsOf(t, resilience.Retry{Attempts: 5, Wait: 200 * ms, MaxWait: time.Second, Backoff: backoff, Jitter: resilience.NoJitter})
			if !slices.Equal(got, want) {
				t.Errorf("backoff %d waits %v, want %v", backoff, got, want)
			}
		}
	})
}

// 1200 doublings overflow even a float64.
func TestJitterFillsItsRangeEvenAtTheCap(t *testing.T) {
	for _, tc := range []struct {
		name      string
		retry     resilience.Retry
		low, high time.Duration
	}{
		{"full by default", resilience.Retry{Backoff: resilience.Fixed}, 0, time.Second},
		{"equal", resilience.Retry{Backoff: resilience.Fixed, Jitter: resilience.EqualJitter}, 500 * ms, time.Second},
		{"proportional", resilience.Retry{Backoff: resilience.Fixed, Jitter: resilience.ProportionalJitter}, 500 * ms, 1500 * ms},
		{"capped", resilience.Retry{MaxWait: 1500 * ms, Jitter: resilience.ProportionalJitter}, 500 * ms, 1500 * ms},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			tc.retry.Attempts, tc.retry.Wait = 1200, time.Second
			waits := waitsOf(t, tc.retry)
			if low, high := slices.Min(waits), slices.Max(waits); low < tc.low || low > tc.low+50*ms || high > tc.high || high < tc.high-50*ms {
				t.Errorf("waits span %v to %v, want %v to %v", low, high, tc.low, tc.high)
			}
		})
	}
}

func TestWhatIsRetried(t *testing.T) {
	strangeIsTransient := func(err error) resilience.Class {
		if err == errStrange {
			return resilience.Transient
		}
		return resilience.Unknown
	}
	for _, tc := range []struct {
		name     string
		config   resilience.Config
		option   resilience.Option
		err      error
		attempts int
	}{
		{"undeclared", resilience.Config{}, resilience.Option{}, errDown, 1},
		{"idempotent call", resilience.Config{}, resilience.Idempotent(), errDown, 3},
		{"key", resilience.Config{}, resilience.WithKey("k"), errDown, 3},
		{"empty key", resilience.Config{}, resilience.WithKey(""), errDown, 1},
		{"once", resilience.Config{Idempotent: true}, resilience.Once(), errDown, 1},
		{"permanent", resilience.Config{}, resilience.Idempotent(), errRefused, 1},
		{"unknown", resilience.Config{}, resilience.Idempotent(), errStrange, 1},
		{"own classifier", resilience.Config{Classify: strangeIsTransient}, resilience.Idempotent(), errStrange, 3},
		{"own classifier defers", resilience.Config{Classify: strangeIsTransient}, resilience.Idempotent(), errDown, 3},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			tc.config.Retry = steady(3)
			attempts := newTimeline()
			wantIs(t, errOf(resilience.Do(t.Context(), policy(tc.config), attempts.play(failWith(tc.err)), tc.option)), tc.err)
			if len(attempts.starts) != tc.attempts {
				t.Errorf("%d attempts, want %d", len(attempts.starts), tc.attempts)
			}
		})
	}
}

func TestKeyReachesEveryAttemptAndNoNestedCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Timeout: resilience.NoTimeout, Retry: steady(2)})
		var keys []string
		resilience.Do(t.Context(), p, func(ctx context.Context) (string, error) {
			nested, _ := resilience.Do(ctx, p, func(ctx context.Context) (string, error) { return resilience.Key(ctx), nil })
			keys = append(keys, resilience.Key(ctx), nested)
			return "", errDown
		}, resilience.WithKey("k"))
		if want := []string{"k", "", "k", ""}; !slices.Equal(keys, want) {
			t.Errorf("got %q, want %q", keys, want)
		}
	})
}

type comeBackIn time.Duration

func (comeBackIn) Error() string                  { return "busy" }
func (comeBackIn) FailureClass() resilience.Class { return resilience.Transient }
func (d comeBackIn) RetryAfter() time.Duration    { return time.Duration(d) }

func TestRetryAfterIsObeyedUpToTheCap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Idempotent: true, Retry: steady(3)})
		attempts := newTimeline()
		err := do(t, p, attempts.play(failWith(comeBackIn(30*time.Second)), failWith(comeBackIn(math.MaxInt64))))
		wantReason(t, err, resilience.ReasonRetryAfter)
		attempts.want(t, 30200*ms, 0, 30200*ms)
	})
}

func TestCancellationEndsTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(50*ms, cancel)
		attempts := newTimeline()
		_, err := resilience.Do(ctx, policy(resilience.Config{Idempotent: true, Retry: steady(3)}), attempts.play(failWith(errDown)))
		wantIs(t, err, context.Canceled)
		wantIs(t, err, errDown)
		attempts.want(t, 50*ms, 0)
	})
}

func TestBudgetHoldsRetriesToATenthPlusTheFloor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Idempotent: true, Retry: resilience.Retry{Attempts: 2, Random: func() float64 { return 0 }}})
		retriesIn := func(calls int) int {
			attempts := newTimeline()
			for range calls {
				do(t, p, attempts.play(failWith(errDown)))
			}
			return len(attempts.starts) - calls
		}
		if got := retriesIn(1001); got != 10+100 {
			t.Errorf("%d retries in 1001 calls, want the burst and a tenth", got)
		}
		wantReason(t, do(t, p, failWith(errDown)), resilience.ReasonBudget)
		time.Sleep(3 * time.Second)
		if got := retriesIn(5); got != 3 {
			t.Errorf("%d retries after 3 s, want 3", got)
		}
		time.Sleep(time.Hour)
		if got := retriesIn(20); got != 11 {
			t.Errorf("%d retries in 20 calls after an hour, want the burst and one earned", got)
		}
	})
}

func TestNestedPoliciesDoNotMultiply(t *testing.T) {
	keep := func(err error) error { return err }
	lose := func(error) error { return errDown }
	for _, tc := range []struct {
		name         string
		outerTimeout time.Duration
		inner        resilience.Retry
		translate    func(error) error
		op           operation
		attempts     int
	}{
		{"error passed on", 0, steady(3), keep, failWith(errDown), 3},
		{"error replaced", 0, steady(3), lose, failWith(errDown), 3},
		{"no timeout, error passed on", resilience.NoTimeout, steady(3), keep, failWith(errDown), 3},
		{"no timeout, error replaced", resilience.NoTimeout, steady(3), lose, failWith(errDown), 6},
		{"only the outer retries", 0, resilience.Retry{}, keep, failWith(errDown), 3},
		{"only the outer has time", time.Second, steady(3), keep, hang, 3},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			outer := policy(resilience.Config{Idempotent: true, Timeout: tc.outerTimeout, Retry: steady(3)})
			inner := policy(resilience.Config{Idempotent: true, Retry: tc.inner})
			attempts := newTimeline()
			err := do(t, outer, func(ctx context.Context) (string, error) {
				return "", tc.translate(errOf(resilience.Do(ctx, inner, attempts.play(tc.op))))
			})
			if len(attempts.starts) != tc.attempts || !errors.Is(err, resilience.ErrExhausted) {
				t.Errorf("%d attempts, want %d; error %v", len(attempts.starts), tc.attempts, err)
			}
		})
	}
}
