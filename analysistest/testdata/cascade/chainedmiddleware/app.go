// A list of middleware holds the deadline.
package app

import (
	"context"
	"net/http"
	"slices"
	"time"

	"cases/stub/backend"
)

func limit(d time.Duration) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			ctx, cancel := context.WithTimeout(r.Context(), d)
			defer cancel()
			next.ServeHTTP(w, r.WithContext(ctx))
		})
	}
}

func chain(h http.Handler, wrappers ...func(http.Handler) http.Handler) http.Handler {
	for _, wrap := range slices.Backward(wrappers) {
		h = wrap(h)
	}
	return h
}

func report(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 9*time.Second) // want `9s.*3s.*cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handler() http.Handler { return chain(http.HandlerFunc(report), limit(3*time.Second)) }
