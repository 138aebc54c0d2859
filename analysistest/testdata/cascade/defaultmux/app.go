// WriteTimeout applies to the default mux's handlers.
package main

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func report(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), time.Minute) // want `WriteTimeout.*cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func main() {
	http.HandleFunc("/report", report)
	server := &http.Server{ReadTimeout: 5 * time.Second, WriteTimeout: 15 * time.Second}
	server.ListenAndServe()
}
