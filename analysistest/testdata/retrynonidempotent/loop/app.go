// A POST goes round again on any error.
package app

import (
	"bytes"
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Charge(body []byte) (err error) {
	for range 3 { // want `3 times.*retrynonidempotent/nokey`
		if _, err = client.Post("https://api.example/orders", "application/json", bytes.NewReader(body)); err == nil {
			return nil
		}
		backend.Pause()
	}
	return err
}
