// Constructors fix both durations, and nothing in sight calls them.
package app

import (
	"context"
	"net/http"
	"time"
)

type Service struct {
	web    *http.Client
	budget time.Duration
}

func New() *Service {
	return &Service{web: &http.Client{Timeout: 20 * time.Second}, budget: 4 * time.Second} // want `cascade/exceeds`
}

func (s *Service) Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.budget)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := s.web.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
