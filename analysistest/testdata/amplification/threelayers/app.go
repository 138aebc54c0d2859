// Three libraries multiply.
package app

import (
	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"
	"github.com/hashicorp/go-retryablehttp"
)

var web = retryablehttp.NewClient()

func load() error {
	return retry.Do(func() error {
		_, err := web.Get("https://api.example/orders")
		return err
	}, retry.Attempts(2))
}

func Sync() error {
	return backoff.Retry(load, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 2)) // want `3 × 2 × 5 = 30.*amplification/layers`
}
