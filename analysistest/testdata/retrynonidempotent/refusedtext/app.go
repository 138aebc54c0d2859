// Only the text of a refused connection is retried.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Charge() (err error) {
	for range 3 {
		if _, err = client.Post("https://api.example/orders", "application/json", nil); err == nil || !strings.Contains(err.Error(), "connection refused") {
			return err
		}
	}
	return err
}
