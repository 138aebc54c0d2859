// A transport repeats any request, but only after a 429.
package app

import "net/http"

type Transport struct{ Next http.RoundTripper }

func (t Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if req.GetBody != nil {
			req.Body, _ = req.GetBody()
		}
		if resp, err = t.Next.RoundTrip(req); err != nil || resp.StatusCode != 429 {
			break
		}
	}
	return resp, err
}
