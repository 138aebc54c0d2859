// Every failure is marked permanent, so the constant wait is never used.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
	"github.com/cenkalti/backoff/v4"
)

func Load(ctx context.Context) error {
	return backoff.Retry(func() error {
		_, err := backend.Get(ctx, "https://api.example/orders")
		return backoff.Permanent(err)
	}, backoff.NewConstantBackOff(time.Second))
}
