// A default context that callers replace says nothing about their deadline. One that they cannot replace does.
package app

import (
	"context"
	"net/http"
)

type Provider struct{ ctx context.Context }

func NewProvider() *Provider { return &Provider{ctx: context.Background()} }

func (p *Provider) SetContext(ctx context.Context) { p.ctx = ctx }

func (p *Provider) Fetch(url string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(p.ctx, "GET", url, nil)
	return http.DefaultClient.Do(req)
}

type Fixed struct{ ctx context.Context }

func NewFixed() *Fixed { return &Fixed{ctx: context.Background()} }

func (f *Fixed) Fetch(url string) (*http.Response, error) {
	req, _ := http.NewRequestWithContext(f.ctx, "GET", url, nil)
	return http.DefaultClient.Do(req) // want `notimeout/http`
}
