// A constant that has its unit is multiplied again.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

const limit = 5 * time.Second

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, limit*time.Second) // want `notimeout/unit`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}
