package cors

import (
	"context"
	"net/http"
	"time"

	"github.com/rs/cors"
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

func Wrapped() error {
	return serve(http.TimeoutHandler(cors.Default().Handler(http.HandlerFunc(slow)), 2*time.Second, ""))
}
