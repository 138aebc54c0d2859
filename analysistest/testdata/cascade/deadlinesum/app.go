// WithDeadline takes the clock plus a duration.
package app

import (
	"context"
	"errors"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	ctx, cancel := context.WithDeadline(ctx, time.Now().Add(time.Minute)) // want `cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeoutCause(ctx, 30*time.Second, errors.New("slow"))
	defer cancel()
	load(ctx)
}
