// Package cured takes a refusal for an answer.
package cured

import (
	"context"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Accounts is a client of the account service.
type Accounts struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Accounts {
	policy := resilience.MustNew(resilience.Config{
		Name:    "accounts",
		Timeout: 5 * time.Second,
		Retry:   resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond, Jitter: resilience.EqualJitter},
	})
	return &Accounts{url: url, client: resiliencehttp.NewClient(policy)}
}

// Verify checks that the account is in good standing.
func (a *Accounts) Verify(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.url, nil)
	if err != nil {
		return err
	}
	response, err := a.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
