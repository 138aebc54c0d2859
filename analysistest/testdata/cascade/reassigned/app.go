// A variable that is reassigned is unknown.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

var limit = 30 * time.Second

func Configure(d time.Duration) { limit = d }

func load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	load(ctx)
}
