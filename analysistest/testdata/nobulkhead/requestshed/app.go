// The handler sheds the work when no slot is free.
package app

import (
	"net/http"

	"cases/stub/backend"
)

var slots = make(chan struct{}, 32)

func Handle(w http.ResponseWriter, r *http.Request) {
	select {
	case slots <- struct{}{}:
		go func() {
			defer func() { <-slots }()
			backend.Ping("https://api.example/orders")
		}()
	default:
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}
