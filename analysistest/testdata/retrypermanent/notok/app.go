// Every status but 200 is retried.
package app

import (
	"errors"
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Load() error {
	for range 3 { // want `retrypermanent/http`
		resp, err := client.Get("https://api.example/orders")
		if err == nil && resp.StatusCode == http.StatusOK {
			return resp.Body.Close()
		}
		backend.Pause()
	}
	return errors.New("gave up")
}
