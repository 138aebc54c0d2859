// A timeout applies to the one route that it is attached to.
package app

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"cases/stub/backend"
)

func slow(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 20*time.Second) // want `cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func export(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 20*time.Second)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Routes() http.Handler {
	router := chi.NewRouter()
	router.With(middleware.Timeout(2*time.Second)).Get("/slow", slow)
	router.Get("/export", export)
	return router
}
