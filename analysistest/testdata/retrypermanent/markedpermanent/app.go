// A 4xx is marked permanent.
package app

import (
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func Load() error {
	return retry.Do(func() error {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			return err
		}
		if resp.StatusCode == 200 {
			return resp.Body.Close()
		}
		err = errors.New(resp.Status)
		if resp.StatusCode < 500 && resp.StatusCode != 429 {
			return retry.Unrecoverable(err)
		}
		return err
	})
}
