package sethvargo

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"github.com/sethvargo/go-retry"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func get(client *http.Client) retry.RetryFunc {
	return func(ctx context.Context) error { return retry.RetryableError(remote.Get(ctx, client)) }
}

func Constant(ctx context.Context, client *http.Client) error {
	return retry.Constant(ctx, time.Second, get(client)) // want nojitter/fixed
}

func OnlyTimeouts(ctx context.Context, client *http.Client) error {
	return retry.Do(ctx, retry.WithMaxRetries(2, retry.WithFullJitter(retry.NewConstant(time.Second))), func(ctx context.Context) error {
		err := remote.Get(ctx, client)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return retry.RetryableError(err)
		}
		return err
	})
}

func Fibonacci(ctx context.Context, client *http.Client) error {
	return retry.Do(ctx, retry.WithMaxRetries(5, retry.NewFibonacci(time.Second)), get(client)) // want nojitter/fixed
}

func Jittered(ctx context.Context, client *http.Client) error {
	return retry.Do(ctx, retry.WithMaxRetries(4, retry.WithJitterPercent(20, retry.WithCappedDuration(3*time.Second, retry.NewExponential(time.Second)))), get(client))
}

func Nanoseconds(ctx context.Context, client *http.Client) error {
	return retry.Do(ctx, retry.WithMaxRetries(2, retry.WithJitter(50, retry.NewConstant(time.Second))), get(client)) // want nojitter/ineffective
}

func OwnBackoff(ctx context.Context, client *http.Client) error {
	own := func(attempt uint64) (time.Duration, bool) { return time.Second, attempt > 2 }
	return retry.Do(ctx, own, get(client)) // want nojitter/fixed
}
