// A func adapter makes the retrying transport.
package app

import "net/http"

type tripper func(*http.Request) (*http.Response, error)

func (t tripper) RoundTrip(req *http.Request) (*http.Response, error) { return t(req) }

func Retrying(next http.RoundTripper) http.RoundTripper {
	return tripper(func(req *http.Request) (resp *http.Response, err error) {
		for range 3 { // want `retrynonidempotent/anymethod`
			if req.GetBody != nil {
				req.Body, _ = req.GetBody()
			}
			if resp, err = next.RoundTrip(req); err == nil {
				break
			}
		}
		return resp, err
	})
}
