// Package cured ends its backend's work in time to answer its own caller.
package cured

import (
	"io"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Limit is the time that a request is given.
const Limit = time.Second

var client = resiliencehttp.NewClient(resilience.MustNew(resilience.Config{
	Name:    "reports",
	Timeout: 700 * time.Millisecond,
}))

// Reports serves what the backend at this URL computes.
type Reports string

// Handler serves each report within Limit.
func (backend Reports) Handler() http.Handler {
	return resiliencehttp.Deadline(backend, Limit)
}

func (backend Reports) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	request, err := http.NewRequestWithContext(r.Context(), http.MethodGet, string(backend), nil)
	if err != nil {
		resiliencehttp.ProblemFor(err).Write(w)
		return
	}
	response, err := client.Do(request)
	if err != nil {
		resiliencehttp.ProblemFor(err).Write(w)
		return
	}
	defer response.Body.Close()
	_, _ = io.Copy(w, response.Body)
}
