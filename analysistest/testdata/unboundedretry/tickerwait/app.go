// The ticker is the wait, so continue skips nothing.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/backend"
)

func Refresh(ctx context.Context, tick <-chan time.Time) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		if _, err := backend.Get(ctx, "https://api.example/orders"); err != nil {
			continue
		}
		log.Print("refreshed")
	}
}
