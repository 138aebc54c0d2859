// The hop takes exactly 70%.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 7*time.Second)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	load(ctx)
}
