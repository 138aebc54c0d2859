// Retry-After is read.
package app

import (
	"math/rand/v2"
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
		seconds, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
		time.Sleep(time.Duration(seconds)*time.Second + rand.N(time.Second))
	}
}
