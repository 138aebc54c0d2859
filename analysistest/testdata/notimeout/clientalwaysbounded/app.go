// Every use of the client has a deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

type Store struct{ web *http.Client }

func New() *Store { return &Store{web: &http.Client{}} }

func (s *Store) Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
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
