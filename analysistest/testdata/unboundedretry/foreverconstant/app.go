// A constant policy never stops.
package app

import (
	"time"

	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func Register() error {
	return backoff.Retry(func() error { return backend.Ping("https://api.example/orders") }, backoff.NewConstantBackOff(time.Second)) // want `unboundedretry/forever`
}
