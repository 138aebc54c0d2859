package avast

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	v3 "github.com/avast/retry-go"
	v4 "github.com/avast/retry-go/v4"
	v5 "github.com/avast/retry-go/v5"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func DefaultThree(ctx context.Context, client *http.Client) error {
	return v3.Do(func() error { return remote.Get(ctx, client) })
}

func DefaultFour(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error { return remote.Get(ctx, client) })
}

func DefaultFive(ctx context.Context, client *http.Client) error {
	return v5.New().Do(func() error { return remote.Get(ctx, client) })
}

func BackOffAlone(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error { return remote.Get(ctx, client) }, v4.Attempts(4), v4.DelayType(v4.BackOffDelay)) // want nojitter/fixed "100ms, 200ms, then 400ms"
}

func FullJitter(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error { return remote.Get(ctx, client) }, v4.Attempts(4), v4.DelayType(v4.FullJitterBackoffDelay))
}

func Endless(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error { return remote.Get(ctx, client) }, v4.Attempts(0), v4.MaxDelay(time.Minute)) // want unboundedretry/forever
}

func Unrecoverable(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error {
		err := remote.Get(ctx, client)
		if err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
			return err
		}
		return v4.Unrecoverable(err)
	})
}

func OnlyTimeouts(ctx context.Context, client *http.Client) error {
	return v4.Do(func() error { return remote.Get(ctx, client) }, v4.Attempts(3), v4.RetryIf(func(err error) bool { return errors.Is(err, os.ErrDeadlineExceeded) }))
}

func OwnDelay(ctx context.Context, client *http.Client) error {
	linear := func(n uint, _ error, config v5.DelayContext) time.Duration { return time.Duration(n) * config.Delay() }
	return v5.New(v5.Attempts(3), v5.DelayType(linear)).Do(func() error { return remote.Get(ctx, client) }) // want nojitter/fixed "100ms, then 200ms"
}
