// Only the statuses that can change are retried.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func transient(code int) bool {
	switch code {
	case 408, 409, 423, 425, 429:
		return true
	}
	return code >= 500
}

func Load() {
	for range 3 {
		if resp, err := client.Get("https://api.example/orders"); err == nil && !transient(resp.StatusCode) {
			return
		}
		backend.Pause()
	}
}
