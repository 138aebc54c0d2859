// A default case lets the select through at once.
package app

import (
	"context"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	for { // want `unboundedretry/nowait`
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		default:
		}
	}
}
