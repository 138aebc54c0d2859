// Package flawed retries a call that already retries.
package flawed

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

// Catalog is a client of the catalog service.
type Catalog struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Catalog {
	return &Catalog{url: url, client: &http.Client{Timeout: 5 * time.Second}}
}

// Sync is the nightly job, which tries not to fail.
func (c *Catalog) Sync(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := c.fetch(ctx)
		if err == nil || attempt == 3 {
			return err
		}
		select {
		case <-time.After(time.Second + rand.N(time.Second)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Catalog) fetch(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := c.get(ctx)
		if err == nil || attempt == 3 {
			return err
		}
		select {
		case <-time.After(100*time.Millisecond + rand.N(100*time.Millisecond)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Catalog) get(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url, nil)
	if err != nil {
		return err
	}
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
