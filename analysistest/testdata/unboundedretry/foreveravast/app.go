// Attempts(0) is no limit.
package app

import (
	"time"

	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func Register() error {
	return retry.Do(func() error { return backend.Ping("https://api.example/orders") }, retry.Attempts(0), retry.MaxDelay(time.Minute)) // want `unboundedretry/forever`
}
