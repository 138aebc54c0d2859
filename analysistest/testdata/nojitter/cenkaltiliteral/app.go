// A policy literal has a factor of 0.
package app

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

func Load(ctx context.Context, op func() (int, error)) (int, error) {
	policy := &backoff.ExponentialBackOff{InitialInterval: time.Second, Multiplier: 2, MaxInterval: time.Minute}
	return backoff.Retry(ctx, op, backoff.WithBackOff(policy)) // want `nojitter/(fixed|ineffective)`
}
