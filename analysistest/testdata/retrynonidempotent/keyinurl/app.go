// The key is formatted into the URL.
package app

import (
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge(id string) (err error) {
	for range 3 {
		if _, err = client.Post(fmt.Sprintf("https://api.example/charges?idempotency_key=%s", id), "application/json", nil); err == nil {
			break
		}
	}
	return err
}
