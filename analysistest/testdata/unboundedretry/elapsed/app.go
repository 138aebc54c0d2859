// The exponential policy stops after 15 minutes.
package app

import (
	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func Register() error {
	return backoff.Retry(func() error { return backend.Ping("https://api.example/orders") }, backoff.NewExponentialBackOff())
}
