// The wait doubles, and the attempts have no limit.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Connect(ctx context.Context) error {
	for wait := time.Second; ; wait *= 2 { // want `unboundedretry/nocap`
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
}
