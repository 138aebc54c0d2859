// A proxy sends the inbound body to one backend after another.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Proxy(backends []string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, host := range backends { // want `retrynonidempotent/body`
			req, _ := http.NewRequestWithContext(r.Context(), "PUT", host, r.Body)
			if _, err := client.Do(req); err == nil {
				return
			}
		}
	}
}
