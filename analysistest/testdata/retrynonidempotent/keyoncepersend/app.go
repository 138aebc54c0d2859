// The key is set on the request only if it has none.
package app

import (
	"crypto/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
	for range 3 {
		if req.Header.Get("Idempotency-Key") == "" {
			req.Header.Set("Idempotency-Key", rand.Text())
		}
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
