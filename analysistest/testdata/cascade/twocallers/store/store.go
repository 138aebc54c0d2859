package store

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}
