// idempotent-paths names one path and not the other.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Search(base string) (err error) {
	for range 3 {
		if _, err = client.Post(base+"/v1/search", "application/json", nil); err == nil {
			break
		}
	}
	return err
}

func Order(base string) (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		if _, err = client.Post(base+"/v1/orders", "application/json", nil); err == nil {
			break
		}
	}
	return err
}
