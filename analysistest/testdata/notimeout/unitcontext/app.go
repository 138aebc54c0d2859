// A bare number is nanoseconds.
package app

import (
	"context"

	"cases/stub/backend"
)

func Load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 30) // want `notimeout/unit`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}
