// A transport resends the body after a 401.
package app

import "net/http"

type Transport struct{ Refresh func() string }

func (t Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil || resp.StatusCode != 401 {
		return resp, err
	}
	req.Header.Set("Authorization", t.Refresh())
	return http.DefaultTransport.RoundTrip(req) // want `retrynonidempotent/body`
}
