// A query stays out of a message, even where the mark that starts it is unknown.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Send(mark string) {
	for range 2 { // want `POST /chat\* is tried .*retrynonidempotent/nokey`
		if _, err := web.Post("https://model.example/chat"+mark+"key=secret", "", nil); err == nil {
			return
		}
	}
}
