// Package flawed charges again when only the answer was lost.
package flawed

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
)

// Bank is a client of the payment service.
type Bank struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Bank {
	return &Bank{url: url, client: &http.Client{Timeout: 5 * time.Second}}
}

// Charge takes payment for an order.
func (b *Bank) Charge(ctx context.Context, order string) error {
	for attempt := 1; ; attempt++ {
		err := b.post(ctx, order)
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

func (b *Bank) post(ctx context.Context, order string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, b.url+"/charges", strings.NewReader(order))
	if err != nil {
		return err
	}
	response, err := b.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
