// A timeout of zero skips the deadline.
package main

import (
	"context"
	"net/http"
	"time"
)

func load(ctx context.Context, limit time.Duration) error {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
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

func main() {
	load(context.Background(), 5*time.Second)
	load(context.Background(), 0) // want `notimeout/http`
}
