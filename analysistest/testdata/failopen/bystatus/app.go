// Only its 403 says what the middleware is for.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Gate(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		resp, err := client.Get("https://opa.example/v1/data")
		if err != nil {
			next(w, r) // want `failopen/handler`
			return
		}
		if resp.StatusCode != 200 {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		next(w, r)
	}
}
