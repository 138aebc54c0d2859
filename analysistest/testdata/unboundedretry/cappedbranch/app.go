// The wait stops doubling at its cap.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Connect(ctx context.Context) error {
	wait := time.Second
	for {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
		if wait < time.Minute {
			wait *= 2
		}
	}
}
