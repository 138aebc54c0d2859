// A 5xx waits at random, and a transport error does not.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load() {
	for range 3 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			time.Sleep(time.Second) // want `nojitter/fixed`
			continue
		}
		if resp.StatusCode < 500 {
			return
		}
		time.Sleep(rand.N(2 * time.Second))
	}
}
