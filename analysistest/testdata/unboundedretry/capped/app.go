// The exponent is capped before the shift.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Connect(ctx context.Context) error {
	for attempt := 0; ; attempt++ {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second << min(attempt, 6)):
		}
	}
}
