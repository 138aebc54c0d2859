// Neither a breaker nor a budget.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func Load() error {
	return retry.Do(func() error { return backend.Ping("https://api.example/orders") }) // want `unboundedretry/unprotected`
}
