// A loop over different items is no retry.
package app

import (
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Publish(events []string) {
	for _, event := range events {
		if _, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(event)); err != nil {
			backend.Pause()
			continue
		}
	}
}
