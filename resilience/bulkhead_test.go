package resilience_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func TestBulkheadQueue(t *testing.T) {
	occupied := func(t *testing.T, c resilience.Config, busy time.Duration) *resilience.Policy {
		c.Bulkhead = resilience.Bulkhead{MaxConcurrent: 1, MaxQueue: 1, MaxWait: time.Second}
		p := policy(c)
		var running sync.WaitGroup
		running.Go(func() { do(t, p, slow(busy, succeed)) })
		t.Cleanup(running.Wait)
		synctest.Wait()
		return p
	}
	bubble(t, "admits in turn and rejects the overflow", func(t *testing.T) {
		p, attempts := occupied(t, resilience.Config{}, 500*ms), newTimeline()
		time.AfterFunc(ms, func() { wantReason(t, do(t, p, succeed), resilience.ReasonFull) })
		wantIs(t, do(t, p, attempts.play(succeed)), nil)
		attempts.want(t, 500*ms, 500*ms)
	})
	bubble(t, "gives up after MaxWait, not counting it as a failure", func(t *testing.T) {
		p, attempts := occupied(t, resilience.Config{Breaker: tripsAtOnce}, time.Minute), newTimeline()
		wantReason(t, do(t, p, attempts.play(succeed)), resilience.ReasonFull)
		attempts.want(t, time.Second)
		wantState(t, p, resilience.Closed)
	})
	bubble(t, "gives up at Total", func(t *testing.T) {
		p, attempts := occupied(t, resilience.Config{Total: 300 * ms}, time.Minute), newTimeline()
		wantReason(t, do(t, p, attempts.play(succeed)), resilience.ReasonFull)
		attempts.want(t, 300*ms)
	})
}

func TestPanicCountsAsFailureAndFreesEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Breaker: tripsAtOnce, Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
		var leaked context.Context
		func() {
			defer func() {
				if got := recover(); got != "bug" {
					t.Errorf("recovered %v", got)
				}
			}()
			resilience.Do(t.Context(), p, func(ctx context.Context) (string, error) {
				leaked = ctx
				panic("bug")
			}, resilience.KeepOpen(new(resilience.Stream)))
		}()
		wantIs(t, leaked.Err(), context.Canceled)
		wantState(t, p, resilience.Open)
		time.Sleep(tripsAtOnce.OpenFor)
		wantIs(t, do(t, p, succeed), nil)
	})
}

func TestNoPermitOrProbeLeaksUnderChaos(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 4
		p := policy(resilience.Config{
			Timeout: 20 * ms, Idempotent: true,
			Retry:    resilience.Retry{Attempts: 3, Wait: 5 * ms},
			Breaker:  resilience.Breaker{FailureRate: 0.6, MinCalls: 10, Window: time.Second, OpenFor: 10 * ms, Probes: 2},
			Bulkhead: resilience.Bulkhead{MaxConcurrent: limit, MaxQueue: 8, MaxWait: 10 * ms},
		})
		ops := []operation{succeed, slow(3*ms, succeed), hang, failWith(errDown), func(context.Context) (string, error) { panic("bug") }}
		var running atomic.Int32
		var callers sync.WaitGroup
		for range 3000 {
			callers.Go(func() {
				defer func() { recover() }()
				time.Sleep(rand.N(3000 * ms).Truncate(ms)) // whole milliseconds, so that callers race
				ctx, cancel := context.WithCancel(t.Context())
				defer time.AfterFunc(rand.N(30*ms).Truncate(ms), cancel).Stop()
				resilience.Do(ctx, p, func(ctx context.Context) (string, error) {
					defer running.Add(-1)
					if n := running.Add(1); n > limit {
						t.Errorf("%d attempts at once", n)
					}
					return ops[rand.N(len(ops))](ctx)
				})
			})
		}
		callers.Wait()

		time.Sleep(time.Minute)
		repeat(t, 2, p, succeed)
		wantState(t, p, resilience.Closed)
		for range limit {
			// Longer than MaxWait, so that all must get a permit at once.
			callers.Go(func() { wantIs(t, do(t, p, slow(15*ms, succeed)), nil) })
		}
		callers.Wait()
	})
}

func TestShedder(t *testing.T) {
	s, err := resilience.NewShedder(resilience.ShedderConfig{Name: "api", Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
	if err != nil {
		t.Fatal(err)
	}
	wantEvents := recordEvents(t, s)
	release, _ := s.Admit(t.Context())
	wantIs(t, errOf(s.Admit(t.Context())), resilience.ErrRejected)
	release()
	wantIs(t, errOf(s.Admit(t.Context())), nil)
	release() // a second time, which must not free the new request's permit
	wantIs(t, errOf(s.Admit(t.Context())), resilience.ErrRejected)
	wantEvents(resilience.Rejected, resilience.Rejected)
}
