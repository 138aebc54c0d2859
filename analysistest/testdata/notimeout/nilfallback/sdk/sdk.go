package sdk

import (
	"cmp"
	"context"
	"net/http"
)

type Client struct{ web *http.Client }

func New(web *http.Client) *Client { return &Client{cmp.Or(web, http.DefaultClient)} }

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
