// Two retries in a row do not multiply.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func Sync() error {
	if err := retry.Do(func() error { return backend.Ping("https://api.example/orders") }); err != nil {
		return err
	}
	return retry.Do(func() error { return backend.Ping("https://api.example/orders" + "/2") })
}
