// A default configuration gives both durations.
package main

import (
	"context"
	"net/http"
	"time"
)

type config struct{ request, upstream time.Duration }

func defaults() config { return config{request: 10 * time.Second, upstream: 15 * time.Second} }

type proxy struct {
	cfg config
	web *http.Client
}

func (p proxy) load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, p.cfg.request)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := p.web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func main() {
	cfg := defaults()
	proxy{cfg, &http.Client{Timeout: cfg.upstream}}.load(context.Background()) // want `15s.*10s.*cascade/exceeds`
}
