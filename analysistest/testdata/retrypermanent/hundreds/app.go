// The class of the status is tested by division.
package app

import (
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

func Load() error {
	return backoff.Retry(func() error { // want `retrypermanent/http`
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			return err
		}
		if resp.StatusCode/100 != 2 {
			return errors.New(resp.Status)
		}
		return resp.Body.Close()
	}, backoff.NewExponentialBackOff())
}
