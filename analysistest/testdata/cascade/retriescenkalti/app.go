// Six 1s attempts and their waits under 8s.
package app

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v4"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	policy := backoff.WithContext(backoff.WithMaxRetries(backoff.NewConstantBackOff(time.Second), 5), ctx)
	return backoff.Retry(func() error { // want `6 × 1s.*cascade/retries`
		_, err := backend.Get(ctx, "https://api.example/orders")
		return err
	}, policy)
}
