// The shift overflows before the cap applies.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Connect(ctx context.Context) error {
	for attempt := 0; ; attempt++ { // want `overflows.*unboundedretry/nocap`
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(min(time.Second<<attempt, time.Minute)):
		}
	}
}
