// backoff's ticker has the policy's jitter.
package app

import (
	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func Load() {
	ticker := backoff.NewTicker(backoff.NewExponentialBackOff())
	defer ticker.Stop()
	for range ticker.C {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
	}
}
