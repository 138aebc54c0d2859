// A RoundTripper swaps the request's context for Background.
package app

import (
	"context"
	"net/http"
	"time"
)

type transport struct{}

func (transport) RoundTrip(req *http.Request) (*http.Response, error) {
	return http.DefaultTransport.RoundTrip(req.Clone(context.Background())) // want `cascade/dropped`
}

var web = &http.Client{Transport: transport{}}

func Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
