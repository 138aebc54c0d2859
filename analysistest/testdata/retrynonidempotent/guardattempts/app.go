// The method or a key decides the number of attempts.
package app

import (
	"net/http"
	"slices"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Do(req *http.Request) (resp *http.Response, err error) {
	attempts := 1
	if slices.Contains([]string{"GET", "PUT"}, req.Method) || req.Header.Get("Idempotency-Key") != "" {
		attempts = 3
	}
	for range attempts {
		if req.GetBody != nil {
			req.Body, _ = req.GetBody()
		}
		if resp, err = client.Do(req); err == nil {
			break
		}
	}
	return resp, err
}
