// Handlers that return errors go through an adapter.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 3*time.Second)
	defer cancel()
	if err := h(w, r.WithContext(ctx)); err != nil {
		w.WriteHeader(500)
	}
}

func report(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), 8*time.Second) // want `cascade/exceeds`
	defer cancel()
	_, err := backend.Get(ctx, "https://api.example/orders")
	return err
}

func Routes(mux *http.ServeMux) { mux.Handle("/report", handler(report)) }
