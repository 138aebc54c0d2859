// The inner timeout is the outer one plus a margin, whatever that is.
package main

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context, limit time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	inner, stop := context.WithTimeout(ctx, limit+time.Second) // want `cascade/exceeds`
	defer stop()
	backend.Get(inner, "https://api.example/orders")
}

func main() { Load(context.Background(), 5*time.Second) }
