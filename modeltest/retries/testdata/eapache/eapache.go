package eapache

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/eapache/go-resiliency/breaker"
	"github.com/eapache/go-resiliency/retrier"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Constant(ctx context.Context, client *http.Client) error {
	return retrier.New(retrier.ConstantBackoff(3, time.Second), nil).Run(func() error { return remote.Get(ctx, client) }) // want nojitter/fixed
}

func Jittered(ctx context.Context, client *http.Client) error {
	r := retrier.New(retrier.LimitedExponentialBackoff(5, time.Second, 5*time.Second), retrier.DefaultClassifier{})
	r.SetJitter(0.25)
	return r.RunCtx(ctx, func(ctx context.Context) error { return remote.Get(ctx, client) })
}

func JitterOutOfRange(ctx context.Context, client *http.Client) error {
	r := retrier.New(retrier.ExponentialBackoff(3, time.Second), nil) // want nojitter/fixed "1s, 2s, then 4s"
	r.SetJitter(25)
	return r.RunCtx(ctx, func(ctx context.Context) error { return remote.Get(ctx, client) })
}

func Infinite(ctx context.Context, client *http.Client) error {
	r := retrier.New([]time.Duration{time.Second, 3 * time.Second}, retrier.WhitelistClassifier{os.ErrDeadlineExceeded}).WithInfiniteRetry()
	r.SetJitter(0.5)
	return r.Run(func() error { return remote.Get(ctx, client) }) // A cancelled context ends it, as that error is not on the list.
}

var shared = breaker.New(5, 1, time.Minute)

func Guarded(ctx context.Context, client *http.Client) error {
	return shared.Run(func() error { return remote.Get(ctx, client) })
}

func PerCall(ctx context.Context, client *http.Client) error {
	return breaker.New(5, 1, time.Minute).Run(func() error { return remote.Get(ctx, client) }) // want breaker/percall
}

func RetriedWhenOpen(ctx context.Context, client *http.Client) error {
	r := retrier.New(retrier.ConstantBackoff(3, time.Second), nil)
	r.SetJitter(0.5)
	return r.Run(func() error { return shared.Run(func() error { return remote.Get(ctx, client) }) }) // want breaker/retried
}

func StopsWhenOpen(ctx context.Context, client *http.Client) error {
	r := retrier.New(retrier.ConstantBackoff(3, time.Second), retrier.BlacklistClassifier{breaker.ErrBreakerOpen})
	r.SetJitter(0.5)
	return r.Run(func() error { return shared.Run(func() error { return remote.Get(ctx, client) }) })
}
