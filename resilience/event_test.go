package resilience_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func TestEveryKindOfEventIsLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		b := tripsAtOnce
		b.MinCalls = 2
		p := policy(resilience.Config{
			Timeout: time.Second, Idempotent: true, Retry: steady(3), Breaker: b,
			Logger: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		})
		do(t, p, newTimeline().play(hang, failWith(errDown)))
		newFallback(t, p, resilience.FallbackConfig[string]{Value: new("")}).Resolve(t.Context(), "", "", do(t, p, succeed))

		var got strings.Builder
		for line := range strings.Lines(log.String()) {
			_, untimed, _ := strings.Cut(line, " ")
			got.WriteString(untimed)
		}
		const want = `level=DEBUG msg="resilience: timed_out" name=stock attempt=1 error="context deadline exceeded"
level=DEBUG msg="resilience: retried" name=stock wait=200ms attempt=1 error="context deadline exceeded"
level=WARN msg="resilience: state_changed" name=stock from=closed to=open
level=DEBUG msg="resilience: retry_refused" name=stock reason=circuit_open attempt=2 error=down
level=DEBUG msg="resilience: rejected" name=stock reason=circuit_open attempt=1
level=WARN msg="resilience: fell_back" name=stock source=value age=0s error="stock: not called (circuit_open)"
`
		if got.String() != want {
			t.Errorf("got:\n%swant:\n%s", &got, want)
		}
	})
}

func TestObserverMayUseThePolicyAndStopItself(t *testing.T) {
	p := policy(resilience.Config{Breaker: tripsAtOnce})
	calls := 0
	var stop func()
	stop = p.Observe(func(context.Context, resilience.Event) {
		calls++
		stop()
		wantReason(t, do(t, p, succeed), resilience.ReasonOpen)
	})
	do(t, p, failWith(errDown))
	if calls != 1 {
		t.Errorf("observed %d events, want 1", calls)
	}
}
