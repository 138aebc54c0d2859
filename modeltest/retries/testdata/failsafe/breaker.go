package failsafe

import (
	"context"
	"net/http"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

var stock = circuitbreaker.NewWithDefaults[int]() // want breaker/defaults

var hasty = circuitbreaker.NewBuilder[int]().WithFailureRateThreshold(0.5, 4, time.Minute).Build() // want breaker/volume

var sound = circuitbreaker.NewBuilder[int]().WithFailureThreshold(12).Build()

func Stock(ctx context.Context, client *http.Client) error {
	return failsafe.With(stock).Run(func() error { return remote.Get(ctx, client) })
}

func Hasty(ctx context.Context, client *http.Client) error {
	return failsafe.With(hasty).Run(func() error { return remote.Get(ctx, client) })
}

func PerCall(ctx context.Context, client *http.Client) error {
	breaker := circuitbreaker.NewBuilder[int]().WithFailureThreshold(12).Build() // want breaker/percall
	return failsafe.With(breaker).Run(func() error { return remote.Get(ctx, client) })
}

func RetriedWhenOpen(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithRandomDelay(time.Second, 2*time.Second).Build()
	return failsafe.With(retry, sound).Run(func() error { return remote.Get(ctx, client) }) // want breaker/retried
}

func AbortedWhenOpen(ctx context.Context, client *http.Client) error {
	retry := retrypolicy.NewBuilder[int]().WithRandomDelay(time.Second, 2*time.Second).AbortOnErrors(circuitbreaker.ErrOpen).Build()
	return failsafe.With(retry).Compose(sound).Run(func() error { return remote.Get(ctx, client) })
}

func Limited(ctx context.Context, client *http.Client, ids []string) {
	limit := bulkhead.New[int](8)
	for range ids {
		go failsafe.With(limit).Run(func() error { return remote.Get(ctx, client) })
	}
}

func Unlimited(ctx context.Context, client *http.Client, ids []string) {
	for range ids {
		failsafe.With(sound).RunAsync(func() error { return remote.Get(ctx, client) }) // want nobulkhead/element
	}
}
