// Package bank is the shop's client for its payment provider.
package bank

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Client talks to one bank.
type Client struct {
	base string
	web  *http.Client
}

// Option configures a Client.
type Option func(*Client)

// WithTimeout limits each request.
func WithTimeout(d time.Duration) Option { return func(c *Client) { c.web.Timeout = d } }

// New returns a client whose requests may take two seconds, unless an option says otherwise.
func New(base string, options ...Option) *Client {
	c := &Client{base: base, web: &http.Client{Timeout: 2 * time.Second}}
	for _, option := range options {
		option(c)
	}
	return c
}

// Charge takes the payment for an order.
func (c *Client) Charge(ctx context.Context, order string) error {
	return c.send(ctx, http.MethodPost, "/charges", order)
}

func (c *Client) send(ctx context.Context, method, path, body string) error {
	req, err := http.NewRequestWithContext(ctx, method, c.base+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	resp, err := c.web.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusInternalServerError {
		return fmt.Errorf("the bank answered %s", resp.Status)
	}
	return nil
}
