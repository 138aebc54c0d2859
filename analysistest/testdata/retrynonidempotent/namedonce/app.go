// nokey names the helper, so anymethod does not.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Call(method string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest(method, "https://api.example/orders", nil)
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}

func Create() error { return Call("POST") }

func Cancel() error { return Call("POST") }
