// A DNS query sent by POST is safe to repeat.
package app

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Lookup(url string, question []byte) (resp *http.Response, err error) {
	for range 3 {
		req, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(question))
		req.Header.Set("Content-Type", "application/dns-message")
		if resp, err = web.Do(req); err == nil {
			break
		}
		time.Sleep(rand.N(time.Second))
	}
	return resp, err
}
