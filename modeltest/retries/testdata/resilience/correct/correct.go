package correct

import (
	"context"
	"log"
	"net/http"
	"strings"
	"time"

	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencegrpc"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var stock = resilience.MustNew(resilience.Config{
	Name:     "stock",
	Timeout:  2 * time.Second,
	Total:    3 * time.Second,
	Retry:    resilience.Retry{Attempts: 4, Wait: 200 * time.Millisecond},
	Breaker:  resilience.Breaker{FailureRate: 0.5, MinCalls: 20, Window: 10 * time.Second, OpenFor: 30 * time.Second},
	Bulkhead: resilience.Bulkhead{MaxConcurrent: 50},
})

var Client = &http.Client{Transport: &resiliencehttp.Transport{Policy: stock, ConnectTimeout: time.Second, HeaderTimeout: time.Second}}

func Handler() http.Handler {
	return resiliencehttp.Deadline(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := remote.Get(r.Context(), Client); err != nil {
			resiliencehttp.ProblemFor(err).Write(w)
		}
	}), 5*time.Second)
}

func Hop(ctx context.Context, client *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	ctx, cancel = resilience.Hop(ctx, time.Minute)
	defer cancel()
	return remote.Get(ctx, client)
}

func Charge(ctx context.Context, client *http.Client) (*http.Response, error) {
	return resilience.Do(ctx, stock, func(ctx context.Context) (*http.Response, error) {
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, remote.URL, strings.NewReader("order"))
		request.Header.Set("Idempotency-Key", resilience.Key(ctx))
		return client.Do(request)
	}, resilience.WithKey(resilience.NewKey()))
}

func Search(ctx context.Context, client *http.Client) (int, error) {
	return resilience.Do(ctx, stock, func(ctx context.Context) (int, error) { return 0, remote.Send(ctx, client, http.MethodPost) }, resilience.Idempotent())
}

func Count(ctx context.Context, client *http.Client, counts *resilience.Fallback[int], sku string) (resilience.Result[int], error) {
	count, err := resilience.Do(ctx, stock, func(ctx context.Context) (int, error) { return 0, remote.Get(ctx, client) }, resilience.Idempotent())
	return counts.Resolve(ctx, sku, count, err)
}

func Each(ids []string) {
	for range ids {
		go func() { log.Print(remote.Get(context.Background(), Client)) }()
	}
}

func Download() error {
	policy := resilience.MustNew(resilience.Config{Name: "files", Timeout: resilience.NoTimeout})
	client := &http.Client{Transport: &resiliencehttp.Transport{Policy: policy, ConnectTimeout: time.Second, HeaderTimeout: time.Second, BodyReadTimeout: 5 * time.Second}}
	return remote.Get(context.Background(), client)
}

func GivenPolicy(policy *resilience.Policy) error {
	return remote.Get(context.Background(), resiliencehttp.NewClient(policy))
}

func Check() error {
	conn, err := grpc.NewClient("stock.invalid", grpc.WithChainUnaryInterceptor(resiliencegrpc.UnaryClient(stock, health.Health_Check_FullMethodName)))
	if err != nil {
		return err
	}
	_, err = health.NewHealthClient(conn).Check(context.Background(), nil)
	return err
}
