// The key is made on the first attempt only.
package app

import (
	"crypto/rand"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	var key string
	for range 3 {
		if key == "" {
			key = rand.Text()
		}
		req, _ := http.NewRequest("POST", "https://api.example/orders", nil)
		req.Header.Set("Idempotency-Key", key)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
