// go-retry has no jitter by default.
package app

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"
)

func Load(ctx context.Context, op retry.RetryFunc) error {
	return retry.Do(ctx, retry.WithMaxRetries(3, retry.NewExponential(time.Second)), op) // want `nojitter/fixed`
}
