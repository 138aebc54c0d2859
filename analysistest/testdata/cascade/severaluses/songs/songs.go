package songs

import (
	"context"
	"net/http"
	"time"
)

type Service struct{ web *http.Client }

func New() *Service { return &Service{web: &http.Client{Timeout: 30 * time.Second}} }

func (s *Service) Ping(ctx context.Context) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://songs.example/ping", nil)
	_, err := s.web.Do(request)
	return err
}

func (s *Service) Match(ctx context.Context) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://songs.example/match", nil)
	_, err := s.web.Do(request)
	return err
}
