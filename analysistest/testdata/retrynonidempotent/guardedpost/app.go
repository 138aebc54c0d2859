// A POST goes through a transport that guards against it.
package app

import (
	"net/http"
	"strings"
)

type transport struct{}

func (transport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := http.DefaultTransport.RoundTrip(req)
	switch req.Method {
	case http.MethodPost, http.MethodPatch:
		return resp, err
	}
	for i := 0; err != nil && i < 2; i++ {
		if req.GetBody != nil {
			req.Body, _ = req.GetBody()
		}
		resp, err = http.DefaultTransport.RoundTrip(req)
	}
	return resp, err
}

var web = &http.Client{Transport: transport{}}

func Charge() (*http.Response, error) {
	return web.Post("https://api.example/orders", "application/json", strings.NewReader("{}"))
}
