// The middleware exempts the route with the long timeout.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func export(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Minute)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.TimeoutHandler(http.NotFoundHandler(), 5*time.Second, "slow"))
	mux.HandleFunc("/export", export)
	return mux
}
