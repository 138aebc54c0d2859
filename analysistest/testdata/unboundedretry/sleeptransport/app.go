// A RoundTripper's request has a context.
package app

import (
	"net/http"
	"time"
)

type Transport struct{ Next http.RoundTripper }

func (t Transport) RoundTrip(req *http.Request) (resp *http.Response, err error) {
	for range 3 {
		if resp, err = t.Next.RoundTrip(req); err == nil {
			break
		}
		time.Sleep(time.Second) // want `unboundedretry/sleep`
	}
	return resp, err
}
