// The inner layer's last error is made permanent.
package app

import (
	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func load() error {
	return retry.Do(func() error { return backend.Ping("https://api.example/orders") }, retry.Attempts(3))
}

func Sync() error {
	return backoff.Retry(func() error {
		if err := load(); err != nil {
			return backoff.Permanent(err)
		}
		return nil
	}, backoff.NewExponentialBackOff())
}
