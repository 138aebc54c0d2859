// A timeout is retried, and the server may have acted.
package app

import (
	"errors"
	"net"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		_, err = client.Post("https://api.example/orders", "application/json", nil)
		if timeout, ok := errors.AsType[net.Error](err); !ok || !timeout.Timeout() {
			return err
		}
	}
	return err
}
