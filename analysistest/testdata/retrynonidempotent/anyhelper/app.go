// An exported helper retries the request that it is given.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

func Do(req *http.Request) (resp *http.Response, err error) {
	for range 3 { // want `retrynonidempotent/anymethod`
		if req.GetBody != nil {
			req.Body, _ = req.GetBody()
		}
		if resp, err = client.Do(req); err == nil {
			break
		}
		backend.Pause()
	}
	return resp, err
}
