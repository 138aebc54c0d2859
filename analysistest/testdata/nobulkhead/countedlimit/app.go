// A handler that counts its goroutines against a limit admits them.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Streams struct {
	MaxConcurrent int
	open          map[string]bool
}

func (s *Streams) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if len(s.open) >= s.MaxConcurrent {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	s.open[r.URL.Path] = true
	go web.Get("https://media.example/publish")
}
