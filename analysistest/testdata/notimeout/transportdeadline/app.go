// A RoundTripper gives every request a deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

type limited struct{}

func (limited) RoundTrip(req *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(req.Context(), 5*time.Second)
	defer cancel()
	return http.DefaultTransport.RoundTrip(req.WithContext(ctx))
}

var web = &http.Client{Transport: limited{}}

func Load() (*http.Response, error) { return web.Head("https://api.example/orders") }
