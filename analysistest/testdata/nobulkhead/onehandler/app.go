// The goroutines of one handler are bounded in one place, and are one finding.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Hook(w http.ResponseWriter, r *http.Request) {
	switch r.Header.Get("Event") {
	case "push":
		go web.Get("https://ci.example/builds") // want `nobulkhead/request`
	case "tag":
		go web.Get("https://ci.example/releases")
	}
}
