// A recursive retry outlasts WriteTimeout.
package main

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

func load(left int) error {
	err := backend.Ping("https://api.example/orders")
	if err != nil && left > 1 {
		time.Sleep(2 * time.Second)
		return load(left - 1) // want `cascade/retries`
	}
	return err
}

func main() {
	server := &http.Server{WriteTimeout: 5 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { load(4) })}
	server.ListenAndServe()
}
