// Package cured lets a stalled service tie up eight calls, and drops the rest.
package cured

import (
	"net/http"
	"strings"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Views records each page view with the analytics service at url, without making
// the visitor wait. lost is told of each view that was not recorded.
func Views(url string, lost func(error)) http.Handler {
	policy := resilience.MustNew(resilience.Config{
		Name:     "analytics",
		Timeout:  time.Minute,
		Bulkhead: resilience.Bulkhead{MaxConcurrent: 8},
	})
	client := resiliencehttp.NewClient(policy)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page := r.URL.Path
		go func() {
			response, err := client.Post(url, "text/plain", strings.NewReader(page))
			if err != nil {
				lost(err)
				return
			}
			response.Body.Close()
		}()
		w.WriteHeader(http.StatusNoContent)
	})
}
