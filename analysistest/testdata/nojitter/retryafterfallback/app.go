// Retry-After with a fixed fallback.
package app

import (
	"errors"
	"net/http"
	"strconv"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load() error {
	for range 3 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			return err
		}
		resp.Body.Close()
		if resp.StatusCode != 429 {
			return nil
		}
		wait := 2 * time.Second
		if seconds, err := strconv.Atoi(resp.Header.Get("Retry-After")); err == nil {
			wait = time.Duration(seconds) * time.Second
		}
		time.Sleep(wait) // want `nojitter/fixed`
	}
	return errors.New("throttled")
}
