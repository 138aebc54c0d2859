// A RoundTripper waits a configured time.
package app

import (
	"net/http"
	"time"
)

type Transport struct {
	Next http.RoundTripper
	Wait time.Duration
}

func (t *Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.Next.RoundTrip(req); err == nil && resp.StatusCode < 500 {
			break
		}
		time.Sleep(t.Wait) // want `nojitter/fixed`
	}
	return resp, err
}
