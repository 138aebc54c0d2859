// The inner retry keeps its key, and the outer one makes another.
package app

import (
	"crypto/rand"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

func charge() error {
	key := rand.Text()
	return retry.Do(func() error {
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header.Set("Idempotency-Key", key)
		_, err := client.Do(req)
		return err
	})
}

func Charge() error {
	return backoff.Retry(charge, backoff.NewExponentialBackOff()) // want `retrynonidempotent/freshkey`
}
