package resilience

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

func policy(retry resilience.Retry) *resilience.Policy {
	return resilience.MustNew(resilience.Config{Name: "stock", Timeout: time.Second, Retry: retry})
}

func through(client *http.Client, transport resiliencehttp.Transport) *http.Client {
	transport.Base = client.Transport
	return &http.Client{Transport: &transport, Timeout: time.Hour}
}

func get(client *http.Client) func(context.Context) (int, error) {
	return func(ctx context.Context) (int, error) { return 0, remote.Get(ctx, client) }
}

func Default(ctx context.Context, client *http.Client) error {
	return remote.Get(ctx, through(client, resiliencehttp.Transport{Policy: policy(resilience.Retry{})}))
}

func Exponential(ctx context.Context, client *http.Client) error {
	return remote.Get(ctx, through(client, resiliencehttp.Transport{Policy: policy(resilience.Retry{Attempts: 9})}))
}

func Proportional(ctx context.Context, client *http.Client) error {
	p := policy(resilience.Retry{Attempts: 5, Wait: time.Second, MaxWait: 3 * time.Second, Backoff: resilience.Linear, Jitter: resilience.ProportionalJitter})
	return remote.Get(ctx, through(client, resiliencehttp.Transport{Policy: p}))
}

func NoJitter(ctx context.Context, client *http.Client) error {
	p := resilience.MustNew(resilience.Config{ // want nojitter/fixed "200ms, 400ms, then 600ms"
		Name:  "stock",
		Retry: resilience.Retry{Attempts: 4, Wait: 200 * time.Millisecond, Backoff: resilience.Linear, Jitter: resilience.NoJitter},
	})
	return remote.Get(ctx, through(client, resiliencehttp.Transport{Policy: p}))
}

func PostWithNoKey(ctx context.Context, client *http.Client) error {
	return remote.Send(ctx, through(client, resiliencehttp.Transport{Policy: policy(resilience.Retry{Attempts: 3})}), http.MethodPost)
}

func PostWithGeneratedKey(ctx context.Context, client *http.Client) error {
	transport := resiliencehttp.Transport{Policy: policy(resilience.Retry{Attempts: 3, Jitter: resilience.EqualJitter}), GenerateKeys: true}
	return remote.Send(ctx, through(client, transport), http.MethodPost)
}

func Undeclared(ctx context.Context, client *http.Client) error {
	_, err := resilience.Do(ctx, policy(resilience.Retry{Attempts: 3}), get(client))
	return err
}

func Declared(ctx context.Context, client *http.Client) error {
	_, err := resilience.Do(ctx, policy(resilience.Retry{Attempts: 3}), get(client), resilience.Idempotent())
	return err
}

func Marked(ctx context.Context, client *http.Client) error {
	_, err := resilience.Do(ctx, policy(resilience.Retry{Attempts: 3}), func(ctx context.Context) (int, error) {
		return 0, resilience.Mark(remote.Get(ctx, client), resilience.Transient)
	}, resilience.Idempotent())
	return err
}

var guarded = resilience.MustNew(resilience.Config{
	Name:    "stock",
	Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 12, Window: time.Minute, OpenFor: time.Minute},
})

func Guarded(ctx context.Context, client *http.Client) error {
	_, err := resilience.Do(ctx, guarded, get(client))
	return err
}
