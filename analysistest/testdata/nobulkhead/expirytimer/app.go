// A goroutine that first sleeps for long is a timer.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Touch(w http.ResponseWriter, r *http.Request) {
	go func() {
		time.Sleep(10 * time.Minute)
		web.Get("https://sessions.example/expire")
	}()
}
