package run

import (
	"context"
	"net/http"
)

func Gracefully(ctx context.Context, s *http.Server) error {
	failed := make(chan error, 1)
	go func() { failed <- s.ListenAndServe() }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return s.Close()
	}
}
