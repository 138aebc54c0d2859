// A transport below the retry makes a key for each attempt.
package app

import (
	"crypto/rand"
	"net/http"
)

type keyed struct{}

func (keyed) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Idempotency-Key", rand.Text())
	return http.DefaultTransport.RoundTrip(req)
}

var web = &http.Client{Transport: keyed{}}

func Charge() (err error) {
	for range 3 { // want `retrynonidempotent/freshkey`
		if _, err = web.Post("https://api.example/orders", "application/json", nil); err == nil {
			break
		}
	}
	return err
}
