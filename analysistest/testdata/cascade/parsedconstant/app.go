// ParseDuration of a constant is known.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) {
	limit, _ := time.ParseDuration("2s")
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	inner, stop := context.WithTimeout(ctx, time.Minute) // want `cascade/exceeds`
	defer stop()
	backend.Get(inner, "https://api.example/orders")
}
