package sdk

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"
)

type Client struct {
	web     *http.Client
	retries int
}

type request struct {
	method, path string
	body         []byte
}

func New() *Client { return &Client{web: &http.Client{Timeout: time.Second}, retries: 2} }

func (c *Client) Create(ctx context.Context, order any) error {
	body, _ := json.Marshal(order)
	return c.send(ctx, &request{method: http.MethodPost, path: "/orders", body: body})
}

func (c *Client) send(ctx context.Context, r *request) (err error) {
	for attempt := 0; attempt <= c.retries; attempt++ { // want `retrynonidempotent/nokey`
		req, _ := http.NewRequestWithContext(ctx, r.method, "https://api.example"+r.path, bytes.NewReader(r.body))
		var resp *http.Response
		if resp, err = c.web.Do(req); err == nil {
			return resp.Body.Close()
		}
	}
	return err
}
