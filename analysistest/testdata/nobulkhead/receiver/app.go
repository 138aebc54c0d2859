// The goroutine does some work first, and then runs on until it is stopped.
package app

import (
	"cases/stub/backend"
	"context"
	"log"
	"net/http"
	"time"
)

func receive(ctx context.Context, url string) {
	backend.Ping(url)
	ticker := time.NewTicker(time.Minute)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			log.Print("still here")
		}
	}
}

func Enable(w http.ResponseWriter, r *http.Request) {
	go receive(context.Background(), r.FormValue("inbox"))
}
