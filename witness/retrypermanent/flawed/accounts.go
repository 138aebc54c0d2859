// Package flawed asks again after an answer that cannot change.
package flawed

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

// Accounts is a client of the account service.
type Accounts struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Accounts {
	return &Accounts{url: url, client: &http.Client{Timeout: 5 * time.Second}}
}

// Verify checks that the account is in good standing.
func (a *Accounts) Verify(ctx context.Context) error {
	for attempt := 1; ; attempt++ {
		err := a.get(ctx)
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

func (a *Accounts) get(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.url, nil)
	if err != nil {
		return err
	}
	response, err := a.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
