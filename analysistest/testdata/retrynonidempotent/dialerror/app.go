// Only a failure to connect is retried.
package app

import (
	"errors"
	"net"
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func unsent(err error) bool {
	var op *net.OpError
	return errors.As(err, &op) && op.Op == "dial"
}

func Charge() (err error) {
	for range 3 {
		if _, err = client.Post("https://api.example/orders", "application/json", nil); !unsent(err) {
			return err
		}
		backend.Pause()
	}
	return err
}
