// Only a 5xx is retried, which the server may have applied.
package app

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Charge(form url.Values) error {
	for attempt := 1; attempt <= 4; attempt++ { // want `retrynonidempotent/nokey`
		resp, err := client.PostForm("https://api.example/orders", form)
		if err != nil {
			return err
		}
		resp.Body.Close()
		if resp.StatusCode < 500 {
			return nil
		}
		backend.Pause()
	}
	return errors.New("gave up")
}
