// A method calls itself after a failure.
package app

import (
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

type Hook struct{ URL string }

func (h Hook) Send(event string, left int) error {
	_, err := client.Post(h.URL, "application/json", strings.NewReader(event))
	if err != nil && left > 0 {
		backend.Pause()
		return h.Send(event, left-1) // want `retrynonidempotent/nokey`
	}
	return err
}
