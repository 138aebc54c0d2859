// The goroutine sets the variable that the handler tests.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

var fetching bool

func FetchAll(w http.ResponseWriter, r *http.Request) {
	if fetching {
		return
	}
	go func() {
		fetching = true
		web.Get("https://blog.example/pages")
		fetching = false
	}()
}
