// Work in a goroutine is not under WriteTimeout.
package main

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Minute}

func main() {
	server := &http.Server{WriteTimeout: 5 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		go web.Get("https://api.example/orders")
	})}
	server.ListenAndServe()
}
