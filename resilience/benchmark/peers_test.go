package benchmark

import (
	"context"
	"testing"
	"time"

	"github.com/cenkalti/backoff/v7"
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"
	"github.com/sony/gobreaker/v2"

	"github.com/resilvet/resilvet/resilience"
)

type operation = func(context.Context) (int, error)

func succeed(context.Context) (int, error) { return 1, nil }

// awaitDone asks for the Done channel, as net/http and gRPC do. That starts the
// timer which resilience otherwise leaves unstarted.
func awaitDone(ctx context.Context) (int, error) {
	select {
	case <-ctx.Done():
		return 0, ctx.Err()
	default:
		return 1, nil
	}
}

var (
	retry   = resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond}
	breaker = resilience.Breaker{FailureRate: 0.5, MinCalls: 20, Window: 10 * time.Second, OpenFor: 30 * time.Second}
)

func measure(b *testing.B, name string, call operation) {
	run := func(b *testing.B, ctx context.Context, next func() bool) {
		for next() {
			if n, err := call(ctx); n != 1 || err != nil {
				b.Errorf("got %d, %v", n, err)
				return
			}
		}
	}
	// Each goroutine has a cancellable context of its own, like a request's.
	b.Run(name+"/serial", func(b *testing.B) {
		b.ReportAllocs()
		run(b, b.Context(), b.Loop)
	})
	b.Run(name+"/parallel", func(b *testing.B) {
		b.ReportAllocs()
		b.RunParallel(func(pb *testing.PB) {
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			run(b, ctx, pb.Next)
		})
	})
}

func measurePolicy(b *testing.B, c resilience.Config, op operation) {
	c.Name, c.Idempotent = "benchmark", true
	p := resilience.MustNew(c)
	measure(b, "resilience", func(ctx context.Context) (int, error) { return resilience.Do(ctx, p, op) })
}

func measureAllGuards(b *testing.B, op operation) {
	measurePolicy(b, resilience.Config{Timeout: 2 * time.Second, Retry: retry, Breaker: breaker, Bulkhead: resilience.Bulkhead{MaxConcurrent: 1000}}, op)

	executor := failsafe.With[int](
		retrypolicy.NewBuilder[int]().WithMaxAttempts(retry.Attempts).WithBackoff(retry.Wait, 10*time.Second).WithJitterFactor(0.5).Build(),
		circuitbreaker.NewBuilder[int]().WithFailureRateThreshold(breaker.FailureRate, uint(breaker.MinCalls), breaker.Window).WithDelay(breaker.OpenFor).Build(),
		bulkhead.New[int](1000),
		timeout.New[int](2*time.Second),
	)
	attempt := func(e failsafe.Execution[int]) (int, error) { return op(e.Context()) }
	measure(b, "failsafe", func(ctx context.Context) (int, error) { return executor.WithContext(ctx).GetWithExecution(attempt) })

	measure(b, "WithTimeout", func(ctx context.Context) (int, error) {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		return op(ctx)
	})
}

func BenchmarkAllGuards(b *testing.B)          { measureAllGuards(b, succeed) }
func BenchmarkAllGuardsUsingDone(b *testing.B) { measureAllGuards(b, awaitDone) }

func BenchmarkBreaker(b *testing.B) {
	measurePolicy(b, resilience.Config{Timeout: resilience.NoTimeout, Breaker: breaker}, succeed)

	// gobreaker's default settings keep no window, which is the least work it can do.
	peer := gobreaker.NewCircuitBreaker[int](gobreaker.Settings{})
	measure(b, "gobreaker", func(ctx context.Context) (int, error) {
		return peer.Execute(func() (int, error) { return succeed(ctx) })
	})
}

func BenchmarkRetry(b *testing.B) {
	measurePolicy(b, resilience.Config{Timeout: resilience.NoTimeout, Retry: retry}, succeed)

	measure(b, "backoff", func(ctx context.Context) (int, error) {
		return backoff.Retry(ctx, func() (int, error) { return succeed(ctx) }, backoff.WithMaxTries(uint(retry.Attempts)))
	})
}
