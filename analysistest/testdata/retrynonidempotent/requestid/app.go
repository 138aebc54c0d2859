// X-Request-Id is not a key.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest("POST", "https://api.example/orders", strings.NewReader("{}"))
		req.Header.Set("X-Request-Id", id)
		if _, err = client.Do(req); err == nil {
			return nil
		}
	}
	return err
}
