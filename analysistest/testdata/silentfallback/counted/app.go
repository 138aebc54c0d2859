// The fallback is counted through an interface.
package app

import (
	"context"

	"cases/stub/backend"
)

type Counter interface{ Inc() }

func Orders(ctx context.Context, fallbacks Counter) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		fallbacks.Inc()
		return nil, nil
	}
	return body, nil
}
