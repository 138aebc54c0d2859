// The loop ends when the call says that it was cancelled.
package app

import (
	"context"
	"errors"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	for {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil || errors.Is(err, context.Canceled) {
			return err
		}
		<-time.After(time.Second)
	}
}
