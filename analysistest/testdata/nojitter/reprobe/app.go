// A long, fixed wait after a 404 is not the wait that follows an outage.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Events() {
	for range 10 {
		response, err := web.Get("https://events.example/")
		switch {
		case err == nil && response.StatusCode == http.StatusOK:
			return
		case err == nil && response.StatusCode == http.StatusNotFound:
			time.Sleep(5 * time.Minute)
		default:
			time.Sleep(rand.N(time.Second))
		}
	}
}
