// The inner layer makes one attempt.
package app

import (
	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func load(attempts int) (err error) {
	for range attempts {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
	}
	return err
}

func Sync() error { return retry.Do(func() error { return load(1) }) }
