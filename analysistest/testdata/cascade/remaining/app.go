// The timeout is derived from the time that remains.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	limit := 30 * time.Second
	if deadline, ok := ctx.Deadline(); ok {
		limit = time.Until(deadline) * 7 / 10
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	load(ctx)
}
