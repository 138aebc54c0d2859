// ResponseHeaderTimeout is on a transport under a wrapper.
package app

import (
	"net/http"
	"time"
)

type signer struct{ next http.RoundTripper }

func (s signer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "token")
	return s.next.RoundTrip(req)
}

var web = &http.Client{Transport: signer{&http.Transport{ResponseHeaderTimeout: 5 * time.Second}}}

func Stream() (*http.Response, error) { return web.Get("https://api.example/orders") }
