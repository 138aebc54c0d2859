// The second source is live, and its error is returned.
package app

import (
	"context"

	"cases/stub/backend"
)

func Orders(ctx context.Context) ([]byte, error) {
	if body, err := backend.Get(ctx, "https://cache.example"); err == nil {
		return body, nil
	}
	return backend.Get(ctx, "https://api.example/orders")
}
