// A periodic job is no retry.
package app

import (
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Heartbeat() {
	for range time.Tick(10 * time.Second) {
		if _, err := client.Post("https://api.example/orders", "application/json", nil); err != nil {
			log.Print(err)
			continue
		}
		log.Print("alive")
	}
}
