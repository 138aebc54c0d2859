// TimeoutHandler outlasts the server's WriteTimeout.
package main

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

func load(w http.ResponseWriter, r *http.Request) {
	backend.Get(r.Context(), "https://api.example/orders")
}

func main() {
	handler := http.TimeoutHandler(http.HandlerFunc(load), 30*time.Second, "slow") // want `cascade/exceeds`
	server := &http.Server{Handler: handler, WriteTimeout: 10 * time.Second}
	server.ListenAndServe()
}
