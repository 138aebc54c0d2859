// Only one of the calls runs.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Handle(ctx context.Context, cached bool) {
	ctx, cancel := context.WithTimeout(ctx, 1500*time.Millisecond)
	defer cancel()
	if cached {
		backend.Get(ctx, "https://api.example/orders"+"/cache")
	} else {
		backend.Get(ctx, "https://api.example/orders")
	}
}
