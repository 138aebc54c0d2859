// Goroutines of several handlers that send at one place are one finding.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func notify(text string) { web.Head("https://chat.example/" + text) }

func Join(w http.ResponseWriter, r *http.Request) {
	go notify("joined") // want `nobulkhead/request`
}

func Leave(w http.ResponseWriter, r *http.Request) {
	go notify("left")
}
