package otelhttp

import (
	"context"
	"net/http"
	"time"

	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
)

func fetch(_ http.ResponseWriter, r *http.Request) {
	req, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, "http://stock/items", nil)
	http.DefaultClient.Do(req)
}

func serve(h http.Handler) error {
	return (&http.Server{Handler: h, ReadTimeout: time.Second}).ListenAndServe()
}

func slow(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second) // want cascade/exceeds
	defer cancel()
	fetch(w, r.WithContext(ctx))
}

func Handler() error {
	traced := otelhttp.NewMiddleware("outer")(otelhttp.NewHandler(http.HandlerFunc(slow), "inner"))
	return serve(http.TimeoutHandler(traced, 2*time.Second, ""))
}

func Transport() {
	client := &http.Client{Transport: otelhttp.NewTransport(nil)} // want notimeout/http
	client.Get("http://stock/items")
}

func Streaming() *http.Client {
	return &http.Client{Transport: otelhttp.NewTransport(&http.Transport{ResponseHeaderTimeout: time.Second})}
}

func HandedOut() *http.Client {
	return &http.Client{Transport: otelhttp.NewTransport(http.DefaultTransport)} // want notimeout/client
}
