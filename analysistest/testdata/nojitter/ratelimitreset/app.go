// The wait lasts until the time that the server names.
package app

import (
	"net/http"
	"strconv"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load() {
	for range 3 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil || resp.StatusCode != 429 {
			return
		}
		at, _ := strconv.ParseInt(resp.Header.Get("X-RateLimit-Reset"), 10, 64)
		time.Sleep(time.Until(time.Unix(at, 0)))
	}
}
