// A handler passes its request straight to the default transport.
package app

import (
	"io"
	"net"
	"net/http"
	"time"
)

func relay(w http.ResponseWriter, r *http.Request) {
	resp, err := http.DefaultTransport.RoundTrip(r) // want `notimeout/http`
	if err != nil {
		return
	}
	defer resp.Body.Close()
	io.Copy(w, resp.Body)
}

func Serve(l net.Listener) error {
	server := &http.Server{Handler: http.HandlerFunc(relay), ReadHeaderTimeout: time.Second}
	return server.Serve(l)
}
