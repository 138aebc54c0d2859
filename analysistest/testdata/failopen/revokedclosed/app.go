// True refuses here, so the check fails closed.
package app

import (
	"context"

	"cases/stub/backend"
)

func IsTokenRevoked(ctx context.Context) bool {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err != nil {
		return true
	}
	return len(body) > 0
}
