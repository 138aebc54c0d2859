// A rate limiter may fail open.
package app

import (
	"net/http"

	"cases/stub/backend"
)

func Limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if over, err := backend.Get(r.Context(), "https://counter.example/hit"); err == nil && len(over) > 0 {
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		next.ServeHTTP(w, r)
	})
}
