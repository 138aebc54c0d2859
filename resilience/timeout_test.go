package resilience_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func TestTimeouts(t *testing.T) {
	ownWords := func(ctx context.Context) (string, error) {
		<-ctx.Done()
		return "", errStrange
	}
	for _, tc := range []struct {
		name   string
		config resilience.Config
		caller time.Duration
		op     operation
		starts []time.Duration
		end    time.Duration
		err    error
	}{
		{"default", resilience.Config{}, time.Hour, hang, []time.Duration{0}, 10 * time.Second, context.DeadlineExceeded},
		{"none", resilience.Config{Timeout: resilience.NoTimeout}, time.Hour, hang, []time.Duration{0}, time.Hour, context.DeadlineExceeded},
		{"total cuts the last attempt", resilience.Config{Timeout: 2 * time.Second, Total: 3 * time.Second, Retry: steady(5)}, time.Hour, hang, []time.Duration{0, 2200 * ms}, 3 * time.Second, context.DeadlineExceeded},
		{"no retry that cannot fit", resilience.Config{Retry: steady(5)}, 450 * ms, failWith(errDown), []time.Duration{0, 200 * ms}, 200 * ms, context.DeadlineExceeded},
		{"stated MinAttempt", resilience.Config{MinAttempt: time.Second, Retry: steady(5)}, 1100 * ms, failWith(errDown), []time.Duration{0}, 0, resilience.ErrExhausted},
		{"caller already out of time", resilience.Config{}, 0, succeed, nil, 0, context.DeadlineExceeded},
		{"timeout in a driver's own words", resilience.Config{Timeout: time.Second, Retry: steady(2)}, time.Hour, ownWords, []time.Duration{0, 1200 * ms}, 2200 * ms, errStrange},
		{"late success stands", resilience.Config{Timeout: time.Second}, time.Hour, slow(time.Minute, succeed), []time.Duration{0}, time.Minute, nil},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), tc.caller)
			defer cancel()
			attempts := newTimeline()
			wantIs(t, errOf(resilience.Do(ctx, policy(tc.config), attempts.play(tc.op), resilience.Idempotent())), tc.err)
			attempts.want(t, tc.end, tc.starts...)
		})
	}
}

func TestHop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bounded, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		for _, tc := range []struct {
			parent      context.Context
			limit, want time.Duration
		}{
			{bounded, time.Minute, 7 * time.Second},
			{bounded, time.Second, time.Second},
			{t.Context(), time.Minute, time.Minute},
		} {
			ctx, cancel := resilience.Hop(tc.parent, tc.limit)
			if deadline, _ := ctx.Deadline(); time.Until(deadline) != tc.want {
				t.Errorf("got %v, want %v", time.Until(deadline), tc.want)
			}
			cancel()
		}
	})
}

func TestStreamKeepsTheAttemptUntilClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Idempotent: true, Retry: steady(2), Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
		var contexts []context.Context
		discards := 0
		stream := resilience.Stream{Discard: func() { discards++ }}
		op := newTimeline().play(failWith(errDown), succeed)
		_, err := resilience.Do(t.Context(), p, func(ctx context.Context) (string, error) {
			contexts = append(contexts, ctx)
			return op(ctx)
		}, resilience.KeepOpen(&stream))
		if err != nil || discards != 1 {
			t.Fatalf("got %v after %d discards", err, discards)
		}
		wantIs(t, contexts[0].Err(), context.Canceled)
		wantIs(t, contexts[1].Err(), nil)
		wantReason(t, do(t, p, succeed), resilience.ReasonFull)

		stream.Close(nil)
		stream.Close(nil)
		wantIs(t, contexts[1].Err(), context.Canceled)
		wantIs(t, do(t, p, succeed), nil)
	})
}

func TestSuccessAllocatesOnlyForATimeout(t *testing.T) {
	for timeout, want := range map[time.Duration]float64{resilience.NoTimeout: 0, time.Second: 1} {
		p := policy(resilience.Config{Timeout: timeout, Retry: steady(3), Breaker: tripsAtOnce, Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
		ctx := t.Context()
		if got := testing.AllocsPerRun(1000, func() { resilience.Do(ctx, p, succeed, resilience.Idempotent()) }); got != want {
			t.Errorf("timeout %v: %v allocations, want %v", timeout, got, want)
		}
	}
}
