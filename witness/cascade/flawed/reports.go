// Package flawed keeps its backend working after its own caller has been turned away.
package flawed

import (
	"io"
	"net/http"
	"time"
)

// Limit is the time that a request is given.
const Limit = time.Second

var client = &http.Client{Timeout: time.Minute}

// Reports serves what the backend at this URL computes.
type Reports string

// Handler serves each report within Limit.
func (backend Reports) Handler() http.Handler {
	return http.TimeoutHandler(backend, Limit, "too slow")
}

func (backend Reports) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	response, err := client.Get(string(backend))
	if err != nil {
		http.Error(w, "no report", http.StatusBadGateway)
		return
	}
	defer response.Body.Close()
	_, _ = io.Copy(w, response.Body)
}
