package sdk

import (
	"context"
	"net/http"
)

type Client struct{ web *http.Client }

type Option func(*Client)

func WithClient(web *http.Client) Option { return func(c *Client) { c.web = web } }

func New(options ...Option) *Client {
	c := &Client{web: http.DefaultClient}
	for _, apply := range options {
		apply(c)
	}
	return c
}

func (c *Client) List(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := c.web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
