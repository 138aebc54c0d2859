package resilience_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func repeat(t *testing.T, times int, p *resilience.Policy, op operation) {
	for range times {
		do(t, p, op)
	}
}

func halfOfTen() *resilience.Policy {
	return policy(resilience.Config{Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 10, Window: 10 * time.Second, OpenFor: time.Second}})
}

// dueForProbe returns a policy whose circuit has been open for its whole open time.
func dueForProbe(t *testing.T, probes, successes int, healthCheck func(context.Context) error) *resilience.Policy {
	b := tripsAtOnce
	b.Probes, b.Successes, b.HealthCheck = probes, successes, healthCheck
	p := policy(resilience.Config{Breaker: b})
	do(t, p, failWith(errDown))
	time.Sleep(b.OpenFor - 1)
	wantReason(t, do(t, p, succeed), resilience.ReasonOpen)
	time.Sleep(time.Nanosecond)
	return p
}

func TestBreakerOpens(t *testing.T) {
	bubble(t, "not below the volume", func(t *testing.T) {
		p := halfOfTen()
		repeat(t, 9, p, failWith(errDown))
		wantState(t, p, resilience.Closed)
		do(t, p, failWith(errStrange))
		wantState(t, p, resilience.Open)
		wantIs(t, do(t, p, succeed), resilience.ErrRejected)
	})
	bubble(t, "not below the rate, a refusal being a success", func(t *testing.T) {
		p := halfOfTen()
		repeat(t, 10, p, succeed)
		repeat(t, 10, p, failWith(errRefused))
		repeat(t, 19, p, failWith(errDown))
		wantState(t, p, resilience.Closed)
		do(t, p, failWith(errDown))
		wantState(t, p, resilience.Open)
	})
	bubble(t, "on the window alone", func(t *testing.T) {
		p := halfOfTen()
		repeat(t, 100, p, succeed)
		time.Sleep(9 * time.Second)
		repeat(t, 10, p, failWith(errDown))
		wantState(t, p, resilience.Closed)
		time.Sleep(time.Second)
		do(t, p, failWith(errDown))
		wantState(t, p, resilience.Open)
	})
	bubble(t, "not on what came before it closed", func(t *testing.T) {
		p := halfOfTen()
		repeat(t, 10, p, failWith(errDown))
		time.Sleep(time.Second)
		do(t, p, succeed)
		do(t, p, failWith(errDown))
		wantState(t, p, resilience.Closed)
	})
	outside := halfOfTen()
	bubble(t, "though built outside the bubble", func(t *testing.T) {
		repeat(t, 10, outside, slow(500*ms, failWith(errDown)))
		wantState(t, outside, resilience.Open)
	})
}

func TestHalfOpen(t *testing.T) {
	bubble(t, "limits probes and needs enough successes", func(t *testing.T) {
		p := dueForProbe(t, 2, 3, nil)
		wantEvents := recordEvents(t, p)
		for range 2 {
			go do(t, p, slow(time.Second, succeed))
		}
		synctest.Wait()
		wantReason(t, do(t, p, succeed), resilience.ReasonOpen)
		time.Sleep(2 * time.Second)
		wantState(t, p, resilience.HalfOpen)
		do(t, p, succeed)
		wantState(t, p, resilience.Closed)
		wantEvents(resilience.StateChanged, resilience.Rejected, resilience.StateChanged)
	})
	bubble(t, "reopens on a failure and ignores a late success", func(t *testing.T) {
		p := dueForProbe(t, 2, 1, nil)
		go do(t, p, slow(time.Second, succeed))
		synctest.Wait()
		do(t, p, failWith(errDown))
		time.Sleep(2 * time.Second)
		wantState(t, p, resilience.Open)
	})
	bubble(t, "frees a cancelled probe", func(t *testing.T) {
		p := dueForProbe(t, 1, 1, nil)
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(ms, cancel)
		resilience.Do(ctx, p, hang)
		wantState(t, p, resilience.HalfOpen)
		wantIs(t, do(t, p, succeed), nil)
	})
	bubble(t, "risks no call while a health check probes", func(t *testing.T) {
		check := newTimeline().play(hang, succeed)
		p := dueForProbe(t, 1, 2, func(ctx context.Context) error { return errOf(check(ctx)) })
		calls := newTimeline()
		wantReason(t, do(t, p, calls.play(succeed)), resilience.ReasonOpen)
		wantState(t, p, resilience.Open)
		time.Sleep(time.Minute)
		wantReason(t, do(t, p, calls.play(succeed)), resilience.ReasonOpen)
		wantIs(t, do(t, p, calls.play(succeed)), nil)
		calls.want(t, 70*time.Second, 70*time.Second)
	})
}

func TestCallersFaultsDoNotCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := policy(resilience.Config{Breaker: tripsAtOnce})
		cancelled, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		resilience.Do(cancelled, p, hang)
		hurried, cancel := context.WithTimeout(t.Context(), ms)
		defer cancel()
		resilience.Do(hurried, p, hang)
		wantState(t, p, resilience.Closed)

		// Had either counted as a success, the rate would now be below 1.
		patient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		resilience.Do(patient, p, hang)
		wantState(t, p, resilience.Open)
	})
}

func TestOpenBreakerEndsRetriesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := tripsAtOnce
		b.MinCalls = 2
		attempts := newTimeline()
		err := do(t, policy(resilience.Config{Idempotent: true, Retry: steady(10), Breaker: b}), attempts.play(failWith(errDown)))
		wantReason(t, err, resilience.ReasonOpen)
		wantIs(t, err, errDown)
		attempts.want(t, 200*ms, 0, 200*ms)
	})
}
