// The method is stored in the request afterwards.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest("", "https://api.example/orders", nil)
		req.Method = http.MethodPost
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
