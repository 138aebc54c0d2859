// A 10s context inside a 3s one, a function apart.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second) // want `10s.*3s.*cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	load(ctx)
}
