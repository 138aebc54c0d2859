// A handler leaves a goroutine behind.
package app

import (
	"net/http"

	"cases/stub/backend"
)

type API struct{}

func (a *API) notify() { backend.Ping("https://api.example/orders") }

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	go a.notify() // want `nobulkhead/request`
	w.WriteHeader(http.StatusAccepted)
}
