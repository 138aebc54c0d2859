// A transport error ends in a panic here, so only 429 is retried.
package app

import (
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type answer struct{ status int }

func post() answer {
	response, err := web.Post("https://api.example/orders", "text/plain", nil)
	if err != nil {
		log.Print(err)
	}
	return answer{response.StatusCode}
}

func Order() {
	for range 3 {
		if post().status != http.StatusTooManyRequests {
			return
		}
		time.Sleep(time.Second)
	}
}
