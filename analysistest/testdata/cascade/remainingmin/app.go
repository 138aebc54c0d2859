// The timeout is cut to the time that remains.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeout(ctx, min(30*time.Second, time.Until(deadline)-100*time.Millisecond))
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	load(ctx)
}
