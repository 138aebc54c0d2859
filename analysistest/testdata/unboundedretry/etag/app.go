// A compare-and-swap on an ETag is no retry.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Update() error {
	for {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			return err
		}
		req, _ := http.NewRequest("PUT", "https://api.example/orders", nil)
		req.Header.Set("If-Match", resp.Header.Get("ETag"))
		resp, err = client.Do(req)
		if err != nil {
			return err
		}
		if resp.StatusCode != http.StatusPreconditionFailed {
			return nil
		}
	}
}
