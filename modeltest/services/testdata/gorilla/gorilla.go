package gorilla

import (
	"context"
	"net/http"
	"os"
	"time"

	"github.com/gorilla/handlers"
	"github.com/gorilla/mux"
)

func send(r *http.Request, client *http.Client) {
	req, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, "http://stock/items", nil)
	client.Do(req)
}

func fetch(_ http.ResponseWriter, r *http.Request) { send(r, &http.Client{Timeout: 0}) }

func serve(h http.Handler) error {
	return (&http.Server{Handler: h, ReadTimeout: time.Second}).ListenAndServe()
}

func slow(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second) // want cascade/exceeds
	defer cancel()
	fetch(w, r.WithContext(ctx))
}

func limit(next http.Handler) http.Handler { return http.TimeoutHandler(next, 2*time.Second, "") }

func Subrouter() error {
	r := mux.NewRouter().StrictSlash(true)
	api := r.PathPrefix("/api").Subrouter()
	api.HandleFunc("/slow", slow).Methods(http.MethodGet)
	api.Methods(http.MethodPost).Path("/items").HandlerFunc(fetch)
	r.Use(limit)
	return serve(r)
}

func Wrapped() error {
	r := mux.NewRouter()
	r.PathPrefix("/api").Subrouter().Use(limit)
	r.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		send(r, &http.Client{Timeout: 0}) // want notimeout/http
	})
	return serve(handlers.LoggingHandler(os.Stdout, handlers.CORS()(handlers.CompressHandler(r))))
}
