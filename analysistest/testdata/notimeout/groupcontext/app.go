// errgroup.WithContext adds no deadline.
package main

import (
	"context"
	"net/http"

	"golang.org/x/sync/errgroup"
)

func load(ctx context.Context) error {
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
	group, ctx := errgroup.WithContext(context.Background())
	group.Go(func() error { return load(ctx) }) // want `notimeout/http`
	group.Wait()
}
