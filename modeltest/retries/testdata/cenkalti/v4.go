package cenkalti

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	"github.com/cenkalti/backoff/v4"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func DefaultFour(ctx context.Context, client *http.Client) error {
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.NewExponentialBackOff())
}

func ThreeRetries(ctx context.Context, client *http.Client) error {
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.WithContext(backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3), ctx))
}

func ZeroRetriesFour(ctx context.Context, client *http.Client) error {
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.WithMaxRetries(&backoff.ZeroBackOff{}, 0))
}

func NoFactor(ctx context.Context, client *http.Client) error {
	policy := backoff.NewExponentialBackOff(backoff.WithRandomizationFactor(0), backoff.WithMaxElapsedTime(0))
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, policy) // want nojitter/ineffective unboundedretry/forever
}

func PermanentLiteral(ctx context.Context, client *http.Client) error {
	return backoff.Retry(func() error {
		err := remote.Get(ctx, client)
		if err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
			return err
		}
		return &backoff.PermanentError{Err: err}
	}, backoff.NewExponentialBackOff())
}

func OwnLoop(ctx context.Context, client *http.Client) error {
	policy := backoff.NewExponentialBackOff()
	for {
		err := remote.Get(ctx, client)
		if err == nil {
			return nil
		}
		wait := policy.NextBackOff()
		if wait == backoff.Stop {
			return err
		}
		<-time.After(wait)
	}
}

func OptionsOutOfSight(ctx context.Context, client *http.Client, options []backoff.ExponentialBackOffOpts) error {
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.NewExponentialBackOff(options...))
}

func Ticks(ctx context.Context, client *http.Client) {
	ticker := backoff.NewTicker(backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
	defer ticker.Stop()
	for range ticker.C {
		if remote.Get(ctx, client) == nil {
			return
		}
	}
}

func within(ctx context.Context, client *http.Client, policy backoff.BackOff) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.WithMaxRetries(policy, 12))
}

func CutShort(ctx context.Context, client *http.Client) error {
	return within(ctx, client, backoff.NewExponentialBackOff(backoff.WithMaxElapsedTime(10*time.Second)))
}

func NotCutShort(ctx context.Context, client *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return backoff.Retry(func() error { return remote.Get(ctx, client) }, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 12)) // want cascade/retries
}
