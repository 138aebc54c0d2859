// A home-made middleware sets the deadline.
package main

import (
	"context"
	"net/http"
	"time"
)

func limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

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

type orders struct{}

func (orders) ServeHTTP(w http.ResponseWriter, r *http.Request) { load(r.Context()) }

func main() {
	server := &http.Server{Handler: limit(orders{}), ReadHeaderTimeout: time.Second}
	server.ListenAndServe()
}
