// A service two packages down starts the goroutine.
package app

import (
	"net/http"

	"cases/nobulkhead/requestservice/orders"
)

func Routes(mux *http.ServeMux) {
	service := &orders.Service{}
	mux.HandleFunc("/orders", func(w http.ResponseWriter, r *http.Request) { service.Place() }) // want `nobulkhead/request`
}
