// A RoundTripper retries from 400 up.
package app

import (
	"net/http"

	"cases/stub/backend"
)

type Transport struct{ Next http.RoundTripper }

func (t Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 { // want `retrypermanent/http`
		if resp, err = t.Next.RoundTrip(req); err == nil && resp.StatusCode < 400 {
			break
		}
		backend.Pause()
	}
	return resp, err
}
