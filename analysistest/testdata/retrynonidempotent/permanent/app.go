// Every error is made permanent but a 429.
package app

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

func Charge() error {
	return backoff.Retry(func() error {
		resp, err := client.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
		if err != nil {
			return backoff.Permanent(err)
		}
		defer resp.Body.Close()
		if resp.StatusCode == http.StatusTooManyRequests {
			return errors.New("throttled")
		}
		return nil
	}, backoff.NewExponentialBackOff())
}
