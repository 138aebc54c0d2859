// A dial timeout does not limit the answer.
package app

import (
	"net"
	"net/http"
	"time"
)

func New() *http.Client {
	return &http.Client{Transport: &http.Transport{ // want `notimeout/client`
		DialContext:         (&net.Dialer{Timeout: 5 * time.Second}).DialContext,
		TLSHandshakeTimeout: 5 * time.Second,
	}}
}
