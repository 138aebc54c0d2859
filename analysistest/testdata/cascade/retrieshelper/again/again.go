package again

import (
	"context"
	"time"
)

func Do[T any](ctx context.Context, attempts int, op func(context.Context) (T, error)) (value T, err error) {
	for range attempts {
		if value, err = op(ctx); err == nil {
			break
		}
		select {
		case <-ctx.Done():
			return value, ctx.Err()
		case <-time.After(500 * time.Millisecond):
		}
	}
	return value, err
}
