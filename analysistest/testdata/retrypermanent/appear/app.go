// A 404-only wait for a resource.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Await() {
	for range 10 {
		if resp, err := client.Head("https://api.example/orders"); err != nil || resp.StatusCode != http.StatusNotFound {
			return
		}
		backend.Pause()
	}
}
