// ReadTimeout is no upstream deadline.
package main

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Minute}

func main() {
	server := &http.Server{ReadTimeout: 5 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { web.Get("https://api.example/orders") })}
	server.ListenAndServe()
}
