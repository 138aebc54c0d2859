// The handler waits for its goroutine.
package app

import (
	"net/http"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	done := make(chan error, 1)
	go func() { done <- backend.Ping("https://api.example/orders") }()
	select {
	case <-done:
	case <-r.Context().Done():
	}
}
