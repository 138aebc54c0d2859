// Two methods call each other.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Hook struct{ tries int }

func (h *Hook) Send() error {
	if _, err := client.Post("https://api.example/orders", "application/json", nil); err != nil {
		return h.again(err) // want `retrynonidempotent/nokey`
	}
	return nil
}

func (h *Hook) again(err error) error {
	if h.tries++; h.tries > 3 {
		return err
	}
	return h.Send()
}
