// Package flawed parks a goroutine and a connection per visitor on a stalled service.
package flawed

import (
	"net/http"
	"strings"
	"time"
)

// Views records each page view with the analytics service at url, without making
// the visitor wait. lost is told of each view that was not recorded.
func Views(url string, lost func(error)) http.Handler {
	client := &http.Client{Timeout: time.Minute}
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
