// A generic helper in another package retries past the deadline.
package app

import (
	"context"
	"time"

	"cases/cascade/retrieshelper/again"
	"cases/stub/backend"
)

func Load(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 4*time.Second) // want `cascade/retries`
	defer cancel()
	return again.Do(ctx, 4, func(ctx context.Context) ([]byte, error) { return backend.Get(ctx, "https://api.example/orders") })
}
