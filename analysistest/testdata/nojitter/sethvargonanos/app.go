// WithJitter(5) is five nanoseconds.
package app

import (
	"context"
	"time"

	"github.com/sethvargo/go-retry"
)

func Load(ctx context.Context, op retry.RetryFunc) error {
	return retry.Do(ctx, retry.WithJitter(5, retry.NewConstant(time.Second)), op) // want `nojitter/ineffective`
}
