package failsafe

import (
	"context"
	"net/http"
	"os"
	"strings"
	"syscall"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/failsafehttp"
	"github.com/failsafe-go/failsafe-go/fallback"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/failsafe-go/failsafe-go/timeout"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func Default(ctx context.Context, client *http.Client) error {
	return failsafe.With(retrypolicy.NewWithDefaults[int]()).Run(func() error { return remote.Get(ctx, client) }) // want unboundedretry/nowait
}

func Backoff(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithMaxRetries(4).WithBackoff(time.Second, 5*time.Second).Build() // want nojitter/fixed "1s, 2s, 4s"
	return failsafe.With(retry).WithContext(ctx).Run(func() error { return remote.Get(ctx, client) })
}

func Jittered(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithMaxAttempts(4).WithBackoffFactor(time.Second, time.Minute, 3).WithJitterFactor(0.25).Build()
	_, err := failsafe.With(retry).Get(func() (int, error) { return 0, remote.Get(ctx, client) })
	return err
}

func ZeroAttempts(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithMaxAttempts(0).WithRandomDelay(time.Second, 2*time.Second).Build()
	return failsafe.With(retry).Run(func() error { return remote.Get(ctx, client) }) // want unboundedretry/forever
}

func Narrowed(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().HandleErrors(os.ErrDeadlineExceeded).WithDelay(time.Second).WithJitter(500 * time.Millisecond).Build()
	return failsafe.With(retry).Run(func() error { return remote.Get(ctx, client) })
}

func Aborted(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().AbortOnErrors(os.ErrDeadlineExceeded).WithRandomDelay(time.Second, 2*time.Second).Build()
	return failsafe.With(retry).Run(func() error { return remote.Get(ctx, client) })
}

func FallbackInside(ctx context.Context, client *http.Client) error {
	onRefusal := fallback.NewBuilderWithResult(0).HandleErrors(syscall.ECONNREFUSED).Build()
	return failsafe.With(retrypolicy.NewBuilder[int]().WithRandomDelay(time.Second, 2*time.Second).Build(), onRefusal).Run(func() error { return remote.Get(ctx, client) })
}

func Transport(ctx context.Context, client *http.Client) error {
	retry := failsafehttp.NewRetryPolicyBuilder().WithRandomDelay(time.Second, 2*time.Second).Build()
	retrying := &http.Client{Timeout: 0, Transport: failsafehttp.NewRoundTripper(client.Transport, retry)}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, remote.URL, strings.NewReader("order"))
	if err != nil {
		return err
	}
	response, err := retrying.Do(request) // want retrynonidempotent/nokey
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func Request(ctx context.Context, client *http.Client) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, remote.URL, nil)
	if err != nil {
		return err
	}
	_, err = failsafehttp.NewRequest(request, client, failsafehttp.NewRetryPolicyBuilder().Build()).Do() // want unboundedretry/nowait
	return err
}

func Bounded() error {
	return failsafe.With(timeout.New[int](time.Second)).RunWithExecution(func(e failsafe.Execution[int]) error {
		return remote.Get(e.Context(), http.DefaultClient)
	})
}

func TotalTooShort(client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithRandomDelay(time.Millisecond, 2*time.Millisecond).Build()
	return failsafe.With(timeout.New[int](5*time.Second), retry, timeout.New[int](2*time.Second)).RunWithExecution(func(e failsafe.Execution[int]) error { // want cascade/retries
		return remote.Get(e.Context(), client)
	})
}
