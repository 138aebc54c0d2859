// go-retry's waits alone pass the deadline.
package app

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return retry.Do(ctx, retry.WithMaxRetries(4, retry.NewExponential(time.Second)), func(ctx context.Context) error { // want `cascade/retries`
		_, err := backend.Get(ctx, "https://api.example/orders")
		return retry.RetryableError(err)
	})
}
