// A timeout that a client keeps in a field, and puts on every context, is a backstop too.
package app

import (
	"context"
	"net/http"
	"time"
)

type Client struct{ timeout time.Duration }

func New() *Client { return &Client{timeout: 15 * time.Minute} }

func (c *Client) list(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/networks", nil)
	_, err := http.DefaultClient.Do(request)
	return err
}

func Export() error { return New().list(context.Background()) }

func Show() error {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	return New().list(ctx)
}
