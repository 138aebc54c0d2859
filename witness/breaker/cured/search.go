// Package cured shares one breaker among its calls.
package cured

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Search is a client of the search service.
type Search struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Search {
	policy := resilience.MustNew(resilience.Config{
		Name:    "search",
		Timeout: 5 * time.Second,
		Breaker: resilience.Breaker{FailureRate: 0.5, MinCalls: 10, Window: 10 * time.Second, OpenFor: 30 * time.Second},
	})
	return &Search{url: url, client: resiliencehttp.NewClient(policy)}
}

// Query runs a search.
func (s *Search) Query(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
