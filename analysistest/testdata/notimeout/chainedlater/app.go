// A list of middleware that a closure applies from last to first holds a timeout.
package app

import (
	"net/http"
	"time"
)

func chain(list ...func(http.Handler) http.Handler) func(http.Handler) http.Handler {
	return func(handler http.Handler) http.Handler {
		for i := len(list) - 1; i >= 0; i-- {
			handler = list[i](handler)
		}
		return handler
	}
}

func plain(next http.Handler) http.Handler { return next }

func limited(next http.Handler) http.Handler { return http.TimeoutHandler(next, time.Second, "") }

func proxy(w http.ResponseWriter, r *http.Request) {
	request, _ := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://api.example", nil)
	http.DefaultClient.Do(request)
}

func Serve() error {
	server := &http.Server{ReadTimeout: time.Second, Handler: chain(plain, limited)(http.HandlerFunc(proxy))}
	return server.ListenAndServe()
}
