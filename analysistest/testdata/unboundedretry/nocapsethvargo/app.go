// go-retry's exponential policy has no cap.
package app

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	return retry.Exponential(ctx, time.Second, func(ctx context.Context) error { // want `unboundedretry/nocap`
		_, err := backend.Get(ctx, "https://api.example/orders")
		return retry.RetryableError(err)
	})
}
