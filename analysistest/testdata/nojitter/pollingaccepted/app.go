// Polling while the answer is 202 is no retry.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Await() error {
	for range 30 {
		resp, err := client.Get("https://api.example/orders")
		if err != nil {
			return err
		}
		resp.Body.Close()
		if resp.StatusCode != http.StatusAccepted {
			return nil
		}
		time.Sleep(2 * time.Second)
	}
	return errors.New("still running")
}
