// Package cured sends one idempotency key with every attempt to charge.
package cured

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

// Bank is a client of the payment service.
type Bank struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Bank {
	policy := resilience.MustNew(resilience.Config{
		Name:     "bank",
		Timeout:  5 * time.Second,
		Critical: true,
		Retry:    resilience.Retry{Attempts: 3, Wait: 200 * time.Millisecond, Jitter: resilience.EqualJitter},
	})
	return &Bank{url: url, client: resiliencehttp.NewClient(policy)}
}

// Charge takes payment for an order.
func (b *Bank) Charge(ctx context.Context, order string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, b.url+"/charges", strings.NewReader(order))
	if err != nil {
		return err
	}
	request.Header.Set("Idempotency-Key", resilience.NewKey())
	response, err := b.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return resiliencehttp.CheckStatus(response)
}
