// A retry with no status test lets no answer through.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func Load() error {
	return retry.Do(func() error { return backend.Ping("https://api.example/orders") })
}
