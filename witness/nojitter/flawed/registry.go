// Package flawed comes back at the same moment as every client that failed with it.
package flawed

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// Registry is a client of the service registry.
type Registry struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Registry {
	return &Registry{url: url, client: &http.Client{Timeout: 5 * time.Second}}
}

// Refresh renews this instance's registration.
func (r *Registry) Refresh(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := r.put(ctx)
		if err == nil || attempt == 3 {
			return err
		}
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (r *Registry) put(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPut, r.url, nil)
	if err != nil {
		return err
	}
	response, err := r.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
