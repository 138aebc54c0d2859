package chi

import (
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

func send(r *http.Request, client *http.Client) {
	req, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, "http://stock/items", nil)
	client.Do(req)
}

func fetch(_ http.ResponseWriter, r *http.Request) { send(r, &http.Client{Timeout: 0}) }

func serve(h http.Handler) error {
	return (&http.Server{Handler: h, ReadTimeout: time.Second}).ListenAndServe()
}

func slow(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second) // want cascade/exceeds
	defer cancel()
	fetch(w, r.WithContext(ctx))
}

func Mounted() error {
	r, api := chi.NewRouter(), chi.NewRouter()
	r.Use(middleware.Logger, middleware.Compress(5), middleware.Timeout(2*time.Second))
	api.Route("/items", func(r chi.Router) { r.Get("/slow", slow) })
	api.Get("/", fetch)
	r.Mount("/api", api)
	return serve(r)
}

func Inline() error {
	r := chi.NewRouter()
	r.With(middleware.Timeout(time.Second)).Get("/", fetch)
	r.NotFound(func(w http.ResponseWriter, r *http.Request) {
		send(r, &http.Client{Timeout: 0}) // want notimeout/http
	})
	return serve(r)
}

func UnknownRouter(r chi.Router) error {
	r.Get("/", fetch)
	return serve(r)
}
