// A request with a body is not retried.
package app

import "net/http"

type Transport struct{}

func (Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		resp, err = http.DefaultTransport.RoundTrip(req)
		if err == nil || req.Body != nil || req.Method != "PUT" {
			break
		}
	}
	return resp, err
}
