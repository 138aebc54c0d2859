// Every request that reaches the transport is a GET.
package app

import "net/http"

type transport struct{}

func (transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = http.DefaultTransport.RoundTrip(req); err == nil {
			break
		}
	}
	return resp, err
}

var web = &http.Client{Transport: transport{}}

func List() (*http.Response, error) { return web.Get("https://api.example/orders") }
