// WithValue and WithCancel add no deadline.
package app

import (
	"context"
	"net/http"
)

type traceKey struct{}

func Load() error {
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), traceKey{}, "id"))
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req) // want `notimeout/http`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
