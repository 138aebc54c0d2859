// The failure is the answer that a health check asks for.
package app

import (
	"context"

	"cases/stub/backend"
)

func Healthy(ctx context.Context) bool {
	_, err := backend.Get(ctx, "https://api.example/orders")
	return err == nil
}
