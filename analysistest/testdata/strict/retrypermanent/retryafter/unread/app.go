// A 429 is retried without reading Retry-After.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Load() {
	for range 3 { // want `retrypermanent/retryafter`
		if resp, err := client.Get("https://api.example/orders"); err != nil || resp.StatusCode != 429 {
			return
		}
		backend.Pause()
	}
}
