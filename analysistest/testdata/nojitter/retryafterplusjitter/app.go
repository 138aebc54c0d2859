// Retry-After, or a random fallback.
package app

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func pause(resp *http.Response) time.Duration {
	if seconds, err := strconv.Atoi(resp.Header.Get("Retry-After")); err == nil {
		return time.Duration(seconds) * time.Second
	}
	return rand.N(2 * time.Second)
}

func Load() {
	for range 3 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil || resp.StatusCode != 429 {
			return
		}
		time.Sleep(pause(resp))
	}
}
