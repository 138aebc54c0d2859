// The error is discarded, and the zero answer allows.
package app

import (
	"context"
	"net/http"

	"cases/stub/backend"
)

func isBanned(ctx context.Context) (bool, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		return false, err
	}
	return len(body) > 0, nil
}

func Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if banned, _ := isBanned(r.Context()); banned {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r) // want `failopen/handler`
	})
}
