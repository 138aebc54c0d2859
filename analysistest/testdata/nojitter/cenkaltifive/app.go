// backoff v5 has jitter by default.
package app

import (
	"context"

	"github.com/cenkalti/backoff/v5"
)

func Load(ctx context.Context, op func() (int, error)) (int, error) { return backoff.Retry(ctx, op) }
