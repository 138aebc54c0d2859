// A generic helper takes the durations as parameters.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func within[T any](ctx context.Context, d time.Duration, op func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, d) // want `6s.*2s.*cascade/exceeds`
	defer cancel()
	return op(ctx)
}

func Load(ctx context.Context) ([]byte, error) {
	return within(ctx, 2*time.Second, func(ctx context.Context) ([]byte, error) {
		return within(ctx, 6*time.Second, func(ctx context.Context) ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
	})
}
