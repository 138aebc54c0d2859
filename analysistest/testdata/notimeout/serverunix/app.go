// A server on a Unix socket.
package app

import (
	"net"
	"net/http"
)

func Serve(h http.Handler) error {
	l, err := net.Listen("unix", "/run/app.sock")
	if err != nil {
		return err
	}
	return http.Serve(l, h)
}
