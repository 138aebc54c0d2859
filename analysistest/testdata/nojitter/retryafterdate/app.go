// The wait comes only from a Retry-After date.
package app

import (
	"errors"
	"net/http"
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
		if resp.StatusCode != 503 {
			return nil
		}
		at, err := http.ParseTime(resp.Header.Get("Retry-After"))
		if err != nil {
			return err
		}
		time.Sleep(time.Until(at))
	}
	return errors.New("unavailable")
}
