// A second result says that a transport error may be retried.
package app

import (
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func post() (again bool, err error) {
	resp, err := client.Post("https://api.example/orders", "application/json", nil)
	if err != nil {
		return true, err
	}
	return false, resp.Body.Close()
}

func Charge() error {
	for range 3 { // want `retrynonidempotent/nokey`
		if again, err := post(); !again {
			return err
		}
	}
	return errors.New("gave up")
}
