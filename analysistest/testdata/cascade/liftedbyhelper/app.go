// A helper may lift the server's WriteTimeout.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func takeYourTime(w http.ResponseWriter) { http.NewResponseController(w).SetWriteDeadline(time.Time{}) }

func download(w http.ResponseWriter, r *http.Request) {
	takeYourTime(w)
	web.Get("https://files.example/large")
}

func Serve() error {
	server := &http.Server{ReadTimeout: time.Second, WriteTimeout: time.Second, Handler: http.HandlerFunc(download)}
	return server.ListenAndServe()
}
