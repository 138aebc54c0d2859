// A binary content type does not make a POST safe to repeat.
package app

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Send(url string, question []byte) (resp *http.Response, err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(question))
		req.Header.Set("Content-Type", "application/octet-stream")
		if resp, err = web.Do(req); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return resp, err
}
