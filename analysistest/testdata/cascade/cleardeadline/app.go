// A handler lifts the server's write deadline.
package main

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func export(w http.ResponseWriter, r *http.Request) {
	http.NewResponseController(w).SetWriteDeadline(time.Time{})
	ctx, cancel := context.WithTimeout(r.Context(), 10*time.Minute)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func main() {
	server := &http.Server{Handler: http.HandlerFunc(export), WriteTimeout: 10 * time.Second}
	server.ListenAndServe()
}
