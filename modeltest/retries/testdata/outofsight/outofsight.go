package outofsight

import (
	"context"
	"log"
	"net/http"
	"time"

	avast "github.com/avast/retry-go/v5"
	"github.com/cenkalti/backoff/v4"
	"github.com/eapache/go-resiliency/retrier"
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"github.com/go-resty/resty/v2"
	"github.com/googleapis/gax-go/v2"
	"github.com/hashicorp/go-retryablehttp"
	jpillora "github.com/jpillora/backoff"
	"github.com/panjf2000/ants/v2"
	"github.com/remeh/sizedwaitgroup"
	sethvargo "github.com/sethvargo/go-retry"
	"github.com/sourcegraph/conc/pool"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Each function is given its policy by code that is out of sight, so there is nothing to report.

var client = &http.Client{Timeout: time.Second}

func get() error { return remote.Get(context.Background(), client) }

func post() error { return remote.Send(context.Background(), client, http.MethodPost) }

func works() (bool, error) { return get() == nil, nil }

func Executor(executor failsafe.Executor[int]) error { return executor.Run(post) }

func Policy(policy retrypolicy.RetryPolicy[int]) error { return failsafe.With(policy).Run(post) }

func RetryBuilder(builder retrypolicy.Builder[int]) error {
	return failsafe.With(builder.WithMaxRetries(5).Build()).Run(get)
}

func BreakerBuilder(builder circuitbreaker.Builder[int]) error {
	return failsafe.With(builder.Build()).Run(get)
}

func TunedRetry(tune func(retrypolicy.Builder[int])) error {
	builder := retrypolicy.NewBuilder[int]()
	tune(builder)
	return failsafe.With(builder.Build()).Run(get)
}

func TunedBreaker(tune func(circuitbreaker.Builder[int])) circuitbreaker.CircuitBreaker[int] {
	builder := circuitbreaker.NewBuilder[int]()
	tune(builder)
	return builder.Build()
}

func SometimesJittered(jitter bool) error {
	builder := retrypolicy.NewBuilder[int]().WithDelay(time.Second)
	if jitter {
		builder = builder.WithJitterFactor(0.5)
	}
	return failsafe.With(builder.Build()).Run(get)
}

func Permit(limit bulkhead.Bulkhead[int], ids []string) {
	for range ids {
		if limit.TryAcquirePermit() {
			go func() { log.Print(get()) }()
		}
	}
}

func Resilience(ctx context.Context, policy *resilience.Policy) (int, error) {
	return resilience.Do(ctx, policy, func(ctx context.Context) (int, error) {
		return 0, remote.Send(ctx, http.DefaultClient, http.MethodPost)
	})
}

func ResilienceConfig(config resilience.Config) error {
	return remote.Send(context.Background(), resiliencehttp.NewClient(resilience.MustNew(config)), http.MethodPost)
}

func Retrier(r *retrier.Retrier) error { return r.Run(get) }

func RetrierJitter(share float64) error {
	r := retrier.New(retrier.ConstantBackoff(3, time.Second), nil)
	r.SetJitter(share)
	return r.Run(get)
}

func Jpillora(b *jpillora.Backoff) {
	for b.Attempt() < 5 && get() != nil {
		time.Sleep(b.Duration())
	}
}

func Wait(b wait.Backoff) error { return wait.ExponentialBackoff(b, works) }

func OnError(b wait.Backoff, retriable func(error) bool) error {
	return retry.OnError(b, retriable, post)
}

func Gax(options []gax.CallOption) error {
	return gax.Invoke(context.Background(), func(ctx context.Context, _ gax.CallSettings) error { return remote.Get(ctx, http.DefaultClient) }, options...)
}

func GaxRetryer(retryer func() gax.Retryer) error {
	return gax.Invoke(context.Background(), func(context.Context, gax.CallSettings) error { return post() }, gax.WithRetry(retryer))
}

func Cenkalti(b backoff.BackOff) error { return backoff.Retry(get, b) }

func Avast(r *avast.Retrier) error { return r.Do(post) }

func AvastOptions(options []avast.Option) error { return avast.New(options...).Do(post) }

func Sethvargo(b sethvargo.Backoff) error {
	return sethvargo.Do(context.Background(), b, func(context.Context) error { return sethvargo.RetryableError(get()) })
}

func Retryablehttp(c *retryablehttp.Client) (*http.Response, error) {
	return c.Post(remote.URL, "text/plain", nil)
}

func Resty(c *resty.Client) (*resty.Response, error) { return c.R().Post(remote.URL) }

func Limiters(p *pool.Pool, a *ants.Pool, group *sizedwaitgroup.SizedWaitGroup, ids []string) {
	task := func() { log.Print(get()) }
	for range ids {
		p.Go(task)
	}
	for range ids {
		log.Print(a.Submit(task))
	}
	for range ids {
		group.Add()
		go task()
	}
}
