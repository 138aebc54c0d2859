// The caller's reader is sent on every attempt.
package app

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(body io.Reader) (err error) {
	for range 3 { // want `retrynonidempotent/body`
		req, _ := http.NewRequest("PUT", "https://api.example/orders", body)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
