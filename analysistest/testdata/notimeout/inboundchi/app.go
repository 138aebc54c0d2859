// The router's timeout middleware bounds the call.
package app

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

func load(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Routes() http.Handler {
	router := chi.NewRouter()
	router.Use(middleware.Logger, middleware.Timeout(5*time.Second))
	router.Route("/v1", func(v1 chi.Router) {
		v1.Get("/orders", func(w http.ResponseWriter, r *http.Request) { load(r.Context()) })
	})
	return router
}
