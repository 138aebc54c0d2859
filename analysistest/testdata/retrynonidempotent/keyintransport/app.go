// A transport above the retry adds one key for all attempts.
package app

import (
	"crypto/rand"
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

type keyed struct{ next http.RoundTripper }

func (k keyed) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Idempotency-Key", rand.Text())
	return k.next.RoundTrip(req)
}

var web = &http.Client{Transport: keyed{&retryablehttp.RoundTripper{Client: retryablehttp.NewClient()}}}

func Charge() (*http.Response, error) {
	return web.Post("https://api.example/orders", "application/json", nil)
}
