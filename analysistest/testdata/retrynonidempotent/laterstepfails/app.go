// A later step's failure repeats a POST, as does the POST's own.
package app

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Order() error {
	return retry.Do(func() error { // want `retrynonidempotent/nokey`
		if _, err := client.Post("https://api.example/orders", "application/json", nil); err != nil {
			return err
		}
		return backend.Ping("https://api.example/orders")
	})
}
