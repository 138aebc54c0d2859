package promhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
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

func Handler(g prometheus.Gauge) error {
	return serve(http.TimeoutHandler(promhttp.InstrumentHandlerInFlight(g, http.HandlerFunc(slow)), 2*time.Second, ""))
}

func Transport(g prometheus.Gauge) {
	client := &http.Client{Transport: promhttp.InstrumentRoundTripperInFlight(g, http.DefaultTransport)} // want notimeout/http
	client.Get("http://stock/items")
}
