// A goroutine cancels the context when a timer fires.
package app

import (
	"context"
	"errors"
	"net/http"
	"time"
)

func Load() error {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	go func() {
		select {
		case <-time.After(5 * time.Second):
			cancel(errors.New("stalled"))
		case <-ctx.Done():
		}
	}()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
