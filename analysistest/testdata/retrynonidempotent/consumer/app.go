// A consume loop is no retry.
package app

import (
	"log"
	"net/http"
	"strings"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Forward(events <-chan string) {
	for {
		event := <-events
		if _, err := client.Post("https://api.example/orders", "application/json", strings.NewReader(event)); err != nil {
			log.Print(err)
			backend.Pause()
		}
	}
}
