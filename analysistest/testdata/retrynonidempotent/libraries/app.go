// Each retry library repeats the POST that it is given.
package app

import (
	"net/http"
	"strings"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

func charge() error {
	_, err := client.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
	return err
}

func Avast() error {
	return retry.Do(charge, retry.Attempts(3)) // want `3 times.*retrynonidempotent/nokey`
}

func Cenkalti() error {
	return backoff.Retry(charge, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3)) // want `4 times.*retrynonidempotent/nokey`
}
