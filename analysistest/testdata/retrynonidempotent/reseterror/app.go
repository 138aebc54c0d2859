// A reset can come after the server has acted.
package app

import (
	"errors"
	"io"
	"net/http"
	"syscall"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		_, err = client.Post("https://api.example/orders", "application/json", nil)
		if !errors.Is(err, syscall.ECONNRESET) && !errors.Is(err, io.EOF) {
			return err
		}
		backend.Pause()
	}
	return err
}
