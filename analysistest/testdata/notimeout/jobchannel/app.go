// A worker goroutine sends with the default client.
package app

import (
	"net/http"
	"strings"
)

func Start(jobs <-chan string) {
	go func() {
		for job := range jobs {
			http.Post("https://api.example/orders", "application/json", strings.NewReader(job)) // want `notimeout/http`
		}
	}()
}
