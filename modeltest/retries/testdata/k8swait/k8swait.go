package k8swait

import (
	"context"
	"log"
	"net/http"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/resilvet/resilvet/modeltest/retries/testdata/remote"
)

func always(error) bool { return true }

func untilItWorks(ctx context.Context, client *http.Client) wait.ConditionFunc {
	return func() (bool, error) { return remote.Get(ctx, client) == nil, nil }
}

func Steps(ctx context.Context, client *http.Client) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Steps: 5}, untilItWorks(ctx, client)) // want nojitter/fixed "1s, 2s, 4s" unboundedretry/sleep
}

func EndedByCap(ctx context.Context, client *http.Client) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Factor: 2, Steps: 10, Cap: 5 * time.Second, Jitter: 0.5}, untilItWorks(ctx, client)) // want unboundedretry/sleep
}

func ErrorStops(ctx context.Context, client *http.Client) error {
	return wait.ExponentialBackoffWithContext(ctx, wait.Backoff{Duration: time.Second, Steps: 5}, func(ctx context.Context) (bool, error) { return true, remote.Get(ctx, client) })
}

func DefaultRetry(ctx context.Context, client *http.Client) error {
	return retry.OnError(retry.DefaultRetry, always, func() error { return remote.Get(ctx, client) })
}

func DefaultBackoff(ctx context.Context, client *http.Client) error {
	return retry.OnError(retry.DefaultBackoff, always, func() error { return remote.Get(ctx, client) })
}

func OnConflict(ctx context.Context, client *http.Client) error {
	return retry.RetryOnConflict(wait.Backoff{Duration: time.Second, Steps: 5}, func() error { return remote.Get(ctx, client) })
}

func IsConflict(ctx context.Context, client *http.Client) error {
	return retry.OnError(wait.Backoff{Duration: time.Second, Steps: 5}, apierrors.IsConflict, func() error { return remote.Get(ctx, client) })
}

func PollForEver(ctx context.Context, client *http.Client) error {
	return wait.PollImmediateInfinite(time.Second, untilItWorks(ctx, client)) // want nojitter/fixed unboundedretry/forever
}

func UntilTimeout(ctx context.Context, client *http.Client) error {
	return wait.PollImmediate(time.Second, 10*time.Second, untilItWorks(ctx, client)) // want nojitter/fixed
}

func OwnLoop(ctx context.Context, client *http.Client) error {
	backoff := wait.Backoff{Duration: time.Second, Factor: 2, Steps: 3, Jitter: 0.5}
	for {
		err := remote.Get(ctx, client)
		if err == nil || backoff.Steps == 0 {
			return err
		}
		<-time.After(backoff.Step())
	}
}

func PollForState(url string) error {
	return wait.PollUntilContextTimeout(context.Background(), time.Second, time.Minute, true, func(ctx context.Context) (bool, error) {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return false, nil
		}
		defer response.Body.Close()
		return response.ContentLength > 0, nil
	})
}

func Periodic(ctx context.Context, client *http.Client) {
	wait.UntilWithContext(ctx, func(ctx context.Context) { log.Print(remote.Get(ctx, client)) }, time.Minute)
}

type refusal struct{}

func (refusal) Error() string { return "refused" }

func OnlyTimeouts(client *http.Client) error {
	return wait.ExponentialBackoff(wait.Backoff{Duration: time.Second, Steps: 4, Jitter: 0.5}, func() (bool, error) {
		response, err := client.Get("http://stock/items")
		if err == nil && response.StatusCode != http.StatusOK {
			err = refusal{}
		}
		switch {
		case err == nil:
			return true, nil
		case os.IsTimeout(err):
			return false, nil
		}
		return false, err
	})
}
