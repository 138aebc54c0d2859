// Package flawed makes a breaker for each call, so none lives to see a second failure.
package flawed

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/sony/gobreaker/v2"
)

// Search is a client of the search service.
type Search struct {
	url    string
	client *http.Client
}

// New returns a client of the service at url.
func New(url string) *Search {
	return &Search{url: url, client: &http.Client{Timeout: 5 * time.Second}}
}

// Query runs a search.
func (s *Search) Query(ctx context.Context) error {
	breaker := gobreaker.NewCircuitBreaker[struct{}](gobreaker.Settings{
		Name:     "search",
		Interval: 10 * time.Second,
		Timeout:  30 * time.Second,
		ReadyToTrip: func(c gobreaker.Counts) bool {
			return c.Requests >= 10 && float64(c.TotalFailures)/float64(c.Requests) >= 0.5
		},
	})
	_, err := breaker.Execute(func() (struct{}, error) { return struct{}{}, s.get(ctx) })
	return err
}

func (s *Search) get(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return err
	}
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return nil
}
