package bank

import (
	"context"
	"net/http"
	"time"
)

type Client struct{ web *http.Client }

func New() *Client { return &Client{&http.Client{Timeout: 30 * time.Second}} }

func (c *Client) Charge(ctx context.Context) error {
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
