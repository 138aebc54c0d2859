// A variable carries the outcome to the loop's condition.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() {
	done, tries := false, 0
	for !done && tries < 3 { // want `retrynonidempotent/nokey`
		resp, err := client.Post("https://api.example/orders", "application/json", nil)
		done = err == nil && resp.StatusCode < 300
		tries++
	}
}
