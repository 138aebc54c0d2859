// The loop retries a GET, and the POST's failure ends it.
package app

import (
	"errors"
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Order() error {
	for range 3 {
		if backend.Ping("https://api.example/orders") != nil {
			continue
		}
		_, err := client.Post("https://api.example/orders", "application/json", nil)
		return err
	}
	return errors.New("down")
}
