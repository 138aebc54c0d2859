// Package cured comes back at a moment of its own.
package cured

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Registry is a client of the service registry.
type Registry struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Registry {
	policy := resilience.MustNew(resilience.Config{
		Name:    "registry",
		Timeout: 5 * time.Second,
		Retry:   resilience.Retry{Attempts: 3, Wait: time.Second, Jitter: resilience.ProportionalJitter},
	})
	return &Registry{url: url, client: resiliencehttp.NewClient(policy)}
}

// Refresh renews this instance's registration.
func (r *Registry) Refresh(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPut, r.url, nil)
	if err != nil {
		return err
	}
	response, err := r.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
