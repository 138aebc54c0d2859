// The key is in a header literal.
package app

import (
	"crypto/rand"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	key := rand.Text()
	for range 3 {
		req, _ := http.NewRequest("POST", "https://api.example/orders", strings.NewReader("{}"))
		req.Header = http.Header{"X-Idempotency-Key": {key}}
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
