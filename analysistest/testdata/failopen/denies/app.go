// The error denies.
package app

import (
	"context"
	"net/http"

	"cases/stub/backend"
)

func IsAuthorized(ctx context.Context) bool {
	body, err := backend.Get(ctx, "https://api.example/orders")
	return err == nil && string(body) == "yes"
}

func RequireAuth(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !IsAuthorized(r.Context()) {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
