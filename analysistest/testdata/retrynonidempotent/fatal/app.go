// log.Fatal does not go round again.
package app

import (
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Seed() {
	for {
		_, err := client.Post("https://api.example/orders", "application/json", nil)
		if err == nil {
			return
		}
		log.Fatal(err)
	}
}
