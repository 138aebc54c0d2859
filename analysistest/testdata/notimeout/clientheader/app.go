// A handed-out client with ResponseHeaderTimeout.
package app

import (
	"net/http"
	"time"
)

func Streaming() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = 10 * time.Second
	return &http.Client{Transport: transport}
}
