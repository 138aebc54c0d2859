// A labelled continue repeats the POST for one item.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Publish(events []string) {
next:
	for _, event := range events {
		for try := 0; try < 3; try++ { // want `retrynonidempotent/nokey`
			if _, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(event)); err == nil {
				continue next
			}
		}
	}
}
