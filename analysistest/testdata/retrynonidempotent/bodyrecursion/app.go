// Recursion passes the same reader on.
package app

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(body io.Reader, left int) error {
	req, _ := http.NewRequest("PUT", "https://api.example/orders", body)
	_, err := client.Do(req)
	if err != nil && left > 0 {
		return Upload(body, left-1) // want `retrynonidempotent/body`
	}
	return err
}
