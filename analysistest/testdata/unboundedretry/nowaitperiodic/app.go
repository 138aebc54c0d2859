// A periodic job's continue skips its wait.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Refresh(ctx context.Context) {
	for ctx.Err() == nil { // want `unboundedretry/nowait`
		if _, err := backend.Get(ctx, "https://api.example/orders"); err != nil {
			continue
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Minute):
		}
	}
}
