// The deadline passes through StripPrefix and a nested mux.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func report(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 20*time.Second) // want `cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Routes() http.Handler {
	api := http.NewServeMux()
	api.HandleFunc("/report", report)
	root := http.NewServeMux()
	root.Handle("/api/", http.StripPrefix("/api", http.TimeoutHandler(api, 5*time.Second, "slow")))
	return root
}
