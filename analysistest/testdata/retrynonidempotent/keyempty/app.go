// The optional key is left empty.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func post(key string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		if key != "" {
			req.Header.Set("Idempotency-Key", key)
		}
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Charge() error { return post("") }
