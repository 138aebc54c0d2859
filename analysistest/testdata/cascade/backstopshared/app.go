// The client also serves a call that can reach its timeout.
package app

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Minute}

func Export() (*http.Response, error) { return web.Get("https://api.example/orders") }

func Lookup(ctx context.Context) error {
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
