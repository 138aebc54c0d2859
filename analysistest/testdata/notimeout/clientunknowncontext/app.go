// The client is used with a context from out of sight.
package app

import (
	"context"
	"net/http"
)

type Store struct{ web *http.Client }

func New() *Store {
	return &Store{web: &http.Client{}} // want `notimeout/client`
}

func (s *Store) Load(ctx context.Context) error {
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
