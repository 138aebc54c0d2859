// A 401 is retried with the same token.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Load(token string) {
	for range 3 { // want `401.*retrypermanent/http`
		req, _ := http.NewRequest("GET", "https://api.example/orders", nil)
		req.Header.Set("Authorization", token)
		if resp, err := client.Do(req); err != nil || resp.StatusCode != 401 {
			return
		}
		backend.Pause()
	}
}
