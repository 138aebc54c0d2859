// Three 1s calls in a row under 2.5s.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2500*time.Millisecond) // want `cascade/sum`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders"+"/user")
	backend.Get(ctx, "https://api.example/orders"+"/cart")
	backend.Get(ctx, "https://api.example/orders"+"/price")
}
