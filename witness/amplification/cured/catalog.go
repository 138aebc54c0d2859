// Package cured has two layers of retries too, but the outer yields to the inner.
package cured

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var job = resilience.MustNew(resilience.Config{
	Name:    "sync",
	Timeout: time.Minute,
	Retry:   resilience.Retry{Attempts: 3, Wait: time.Second},
})

// Catalog is a client of the catalog service.
type Catalog struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Catalog {
	policy := resilience.MustNew(resilience.Config{
		Name:    "catalog",
		Timeout: 5 * time.Second,
		Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond, Jitter: resilience.EqualJitter},
	})
	return &Catalog{url: url, client: resiliencehttp.NewClient(policy)}
}

// Sync is the nightly job, which tries not to fail.
func (c *Catalog) Sync(ctx context.Context) error {
	_, err := resilience.Do(ctx, job, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, c.fetch(ctx)
	}, resilience.Idempotent())
	return err
}

func (c *Catalog) fetch(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url, nil)
	if err != nil {
		return err
	}
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
