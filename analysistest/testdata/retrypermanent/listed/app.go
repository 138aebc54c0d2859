// A list of statuses holds 403.
package app

import (
	"net/http"
	"slices"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

var retried = []int{403, 500, 502, 503}

func Load() {
	for range 3 { // want `403.*retrypermanent/http`
		resp, err := client.Get("https://api.example/orders")
		if err != nil || !slices.Contains(retried, resp.StatusCode) {
			return
		}
		backend.Pause()
	}
}
