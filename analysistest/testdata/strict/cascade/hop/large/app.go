// The hop takes 80% of its upstream.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second) // want `80%.*cascade/hop`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	load(ctx)
}
