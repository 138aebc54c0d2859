package gax

import (
	"context"
	"net/http"
	"time"

	"github.com/googleapis/gax-go/v2"
	"google.golang.org/grpc/codes"
	health "google.golang.org/grpc/health/grpc_health_v1"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func get(client *http.Client) gax.APICall {
	return func(ctx context.Context, _ gax.CallSettings) error { return remote.Get(ctx, client) }
}

func anyError() gax.Retryer { return gax.OnErrorFunc(gax.Backoff{}, func(error) bool { return true }) }

func Default(ctx context.Context, client *http.Client) error { return gax.Invoke(ctx, get(client)) }

func Stock(ctx context.Context, client *http.Client) error {
	return gax.Invoke(ctx, get(client), gax.WithRetry(anyError))
}

func OwnLoop(ctx context.Context, client *http.Client) error {
	backoff := gax.Backoff{Initial: 200 * time.Millisecond, Multiplier: 3}
	for attempt := 1; ; attempt++ {
		if err := remote.Get(ctx, client); err == nil || attempt == 4 {
			return err
		}
		if err := gax.Sleep(ctx, backoff.Pause()); err != nil {
			return err
		}
	}
}

func Endless(client *http.Client) error {
	return gax.Invoke(context.Background(), get(client), gax.WithRetry(anyError)) // want unboundedretry/forever
}

func Bounded() error {
	return gax.Invoke(context.Background(), get(http.DefaultClient), gax.WithRetry(anyError), gax.WithTimeout(time.Minute))
}

func Futile(ctx context.Context, client health.HealthClient) error {
	return gax.Invoke(ctx, func(ctx context.Context, _ gax.CallSettings) error { // want retrypermanent/grpc "InvalidArgument"
		_, err := client.Check(ctx, nil)
		return err
	}, gax.WithRetry(func() gax.Retryer {
		return gax.OnCodes([]codes.Code{codes.Unavailable, codes.InvalidArgument}, gax.Backoff{})
	}))
}
