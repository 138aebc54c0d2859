package cenkalti

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	v5 "github.com/cenkalti/backoff/v5"
	v6 "github.com/cenkalti/backoff/v6"
	v7 "github.com/cenkalti/backoff/v7"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func DefaultFive(ctx context.Context, client *http.Client) error {
	_, err := v5.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) })
	return err
}

func LiteralFive(ctx context.Context, client *http.Client) error {
	_, err := v5.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) }, // want nojitter/ineffective
		v5.WithBackOff(&v5.ExponentialBackOff{InitialInterval: time.Second, Multiplier: 2}), v5.WithMaxTries(4))
	return err
}

func DefaultSix(ctx context.Context, client *http.Client) error {
	_, err := v6.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) })
	return err
}

func LiteralSix(ctx context.Context, client *http.Client) error {
	_, err := v6.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) }, // want nojitter/ineffective
		v6.WithBackOff(&v6.ExponentialBackOff{InitialInterval: time.Second, Multiplier: 2}), v6.WithMaxTries(4))
	return err
}

func DefaultSeven(ctx context.Context, client *http.Client) error {
	_, err := v7.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) })
	return err
}

func LiteralSeven(ctx context.Context, client *http.Client) error {
	_, err := v7.Retry(ctx, func() (int, error) { return 0, remote.Get(ctx, client) }, // want nojitter/ineffective
		v7.WithBackOff(&v7.ExponentialBackOff{InitialInterval: time.Second, Multiplier: 2}), v7.WithMaxTries(4))
	return err
}

func PermanentSeven(ctx context.Context, client *http.Client) error {
	_, err := v7.Retry(ctx, func() (int, error) {
		err := remote.Get(ctx, client)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return 0, err
		}
		return 0, v7.Permanent(err)
	})
	return err
}
