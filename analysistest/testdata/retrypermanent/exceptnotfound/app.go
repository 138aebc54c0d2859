// Only 404 is spared.
package app

import (
	"errors"
	"net/http"
	"os"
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
		switch resp.StatusCode {
		case 200:
			return nil
		case 404:
			return backoff.Permanent(os.ErrNotExist)
		}
		return errors.New(resp.Status)
	}, backoff.NewExponentialBackOff())
}
