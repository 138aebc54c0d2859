// A test with || lets every status through.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Load() {
	for range 3 { // want `retrypermanent/http`
		resp, err := client.Get("https://api.example/orders")
		if err != nil || resp.StatusCode != 200 || resp.StatusCode != 204 {
			backend.Pause()
			continue
		}
		return
	}
}
