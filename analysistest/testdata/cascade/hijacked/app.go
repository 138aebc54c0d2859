// A hijacked connection has no WriteTimeout.
package app

import (
	"io"
	"net"
	"net/http"
	"time"
)

func tunnel(w http.ResponseWriter, r *http.Request) {
	near, _, err := w.(http.Hijacker).Hijack()
	if err != nil {
		return
	}
	if far, err := net.DialTimeout("tcp", r.Host, 30*time.Second); err == nil {
		io.Copy(near, far)
	}
}

func Serve() error {
	server := &http.Server{ReadTimeout: time.Second, WriteTimeout: 10 * time.Second, Handler: http.HandlerFunc(tunnel)}
	return server.ListenAndServe()
}
