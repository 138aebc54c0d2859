// A map lists the transient statuses.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

var transient = map[int]struct{}{429: {}, 502: {}, 503: {}}

func Load() {
	for range 3 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			continue
		}
		if _, again := transient[resp.StatusCode]; !again {
			return
		}
	}
}
