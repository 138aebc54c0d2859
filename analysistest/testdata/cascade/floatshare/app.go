// The inner timeout is a share of the outer one.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) {
	const total = 10 * time.Second
	ctx, cancel := context.WithTimeout(ctx, total)
	defer cancel()
	inner, stop := context.WithTimeout(ctx, time.Duration(0.6*float64(total)))
	defer stop()
	backend.Get(inner, "https://api.example/orders")
}
