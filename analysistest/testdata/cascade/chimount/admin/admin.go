package admin

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"cases/stub/backend"
)

func Routes() chi.Router {
	router := chi.NewRouter()
	router.Post("/rebuild", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Minute)
		defer cancel()
		backend.Get(ctx, "https://api.example/orders")
	})
	return router
}
