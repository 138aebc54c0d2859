// An errgroup's context keeps the deadline.
package app

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second) // want `cascade/exceeds`
		defer cancel()
		_, err := backend.Get(ctx, "https://api.example/orders")
		return err
	})
	return group.Wait()
}
