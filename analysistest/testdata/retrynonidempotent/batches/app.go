// Each turn sends the next batch.
package app

import (
	"log"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Publish(events []string) {
	for len(events) > 0 {
		n := min(len(events), 100)
		if _, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(strings.Join(events[:n], "\n"))); err != nil {
			log.Print(err)
		}
		events = events[n:]
	}
}
