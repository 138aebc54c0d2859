package resilience

import (
	"context"
	"errors"
	"net/http"
	"time"

	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"math/rand/v2"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencegrpc"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var slow = resilience.MustNew(resilience.Config{Name: "stock", Timeout: 10 * time.Second}) // want cascade/exceeds "10s"

func UnderShorterDeadline(ctx context.Context, client *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	_, err := resilience.Do(ctx, slow, get(client))
	return err
}

func NoTimeout() error {
	client := resiliencehttp.NewClient(resilience.MustNew(resilience.Config{Name: "stock", Timeout: resilience.NoTimeout})) // want notimeout/http
	return remote.Get(context.Background(), client)
}

func BareNumber() (*resilience.Policy, error) {
	return resilience.New(resilience.Config{Name: "stock", Timeout: 30}) // want notimeout/unit
}

func ContextIgnored(ctx context.Context) (*http.Response, error) {
	return resilience.Do(ctx, slow, func(context.Context) (*http.Response, error) {
		return http.Get(remote.URL) // want notimeout/http
	})
}

func KeyNotSent(ctx context.Context, client *http.Client) (*http.Response, error) {
	return resilience.Do(ctx, policy(resilience.Retry{Attempts: 3}), func(ctx context.Context) (*http.Response, error) { // want retrynonidempotent/nokey
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, remote.URL, nil)
		return client.Do(request)
	}, resilience.WithKey(resilience.NewKey()))
}

func PerCall(ctx context.Context, client *http.Client) (int, error) {
	p := resilience.MustNew(resilience.Config{ // want breaker/percall breaker/volume
		Name:    "stock",
		Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 2, Window: time.Minute, OpenFor: time.Minute},
	})
	return resilience.Do(ctx, p, get(client))
}

func RetriedWhenOpen(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ { // want breaker/retried
		if _, err := resilience.Do(ctx, guarded, get(client)); err == nil || attempt == 3 {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func StopsWhenRejected(ctx context.Context, client *http.Client) error {
	for attempt := 1; ; attempt++ {
		if _, err := resilience.Do(ctx, guarded, get(client)); err == nil || attempt == 3 || errors.Is(err, resilience.ErrRejected) {
			return err
		}
		<-time.After(rand.N(time.Second))
	}
}

func Interceptor() error {
	p := resilience.MustNew(resilience.Config{Name: "health", Retry: resilience.Retry{Attempts: 3, Jitter: resilience.NoJitter}}) // want nojitter/fixed
	conn, err := grpc.NewClient("stock.invalid", grpc.WithChainUnaryInterceptor(resiliencegrpc.UnaryClient(p, health.Health_Check_FullMethodName)))
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(context.Background(), nil)
	return err
}
