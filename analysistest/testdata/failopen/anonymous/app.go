// A failed lookup leaves the caller anonymous, for a later check to refuse.
package app

import (
	"context"
	"net/http"

	"cases/stub/backend"
)

type userKey struct{}

func OptionalUser(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, err := backend.Get(r.Context(), "https://sso.example/me"); err == nil {
			r = r.WithContext(context.WithValue(r.Context(), userKey{}, user))
		}
		next.ServeHTTP(w, r)
	})
}
