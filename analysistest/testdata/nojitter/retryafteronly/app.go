// The wait comes only from Retry-After.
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
		seconds, err := strconv.Atoi(resp.Header.Get("Retry-After"))
		if err != nil {
			return err
		}
		time.Sleep(time.Duration(seconds) * time.Second)
	}
	return errors.New("throttled")
}
