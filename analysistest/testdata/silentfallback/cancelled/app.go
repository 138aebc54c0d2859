// Cancellation is an expected error.
package app

import (
	"context"
	"errors"

	"cases/stub/backend"
)

func Orders(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if errors.Is(err, context.Canceled) {
		return nil, nil
	}
	return body, err
}
