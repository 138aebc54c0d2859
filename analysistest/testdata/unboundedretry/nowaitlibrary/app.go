// ZeroBackOff does not wait.
package app

import (
	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func Load() error {
	return backoff.Retry(func() error { return backend.Ping("https://api.example/orders") }, backoff.WithMaxRetries(&backoff.ZeroBackOff{}, 5)) // want `unboundedretry/nowait`
}
