// One retrying transport wraps another.
package app

import "net/http"

type retrying struct{ next http.RoundTripper }

func (t retrying) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.next.RoundTrip(req); err == nil {
			break
		}
	}
	return resp, err
}

var web = &http.Client{Transport: retrying{retrying{http.DefaultTransport}}}

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") } // want `3 × 3 = 9.*amplification/layers`
