// A table of methods guards the retry.
package app

import "net/http"

var repeatable = map[string]bool{"GET": true, "HEAD": true}

type Transport struct{ Next http.RoundTripper }

func (t *Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.Next.RoundTrip(req); err == nil || !repeatable[req.Method] {
			break
		}
	}
	return resp, err
}
