package httprouter

import (
	"context"
	"net/http"
	"time"

	"github.com/julienschmidt/httprouter"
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

func Limited() error {
	r := httprouter.New()
	r.HandlerFunc(http.MethodGet, "/slow", slow)
	return serve(http.TimeoutHandler(r, 2*time.Second, ""))
}

func Bare() error {
	r := httprouter.New()
	r.GET("/", func(w http.ResponseWriter, r *http.Request, _ httprouter.Params) {
		new(http.Client).Do(r) // want notimeout/http
	})
	return serve(r)
}
