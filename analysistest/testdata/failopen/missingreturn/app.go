// The 401 is written, and the handler runs all the same.
package app

import (
	"net/http"

	"cases/stub/backend"
)

func Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := backend.Get(r.Context(), "https://sso.example/me"); err != nil {
			http.Error(w, "who are you", http.StatusUnauthorized)
		}
		next.ServeHTTP(w, r) // want `failopen/handler`
	})
}
