// A switch on the status repeats after 502 and 504.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() error {
	for range 3 { // want `retrynonidempotent/nokey`
		resp, err := client.Post("https://api.example/orders", "application/json", nil)
		if err != nil {
			return err
		}
		switch resp.StatusCode {
		case 502, 504:
			continue
		}
		return resp.Body.Close()
	}
	return errors.New("gave up")
}
