// A constant policy has no jitter.
package app

import (
	"time"

	"github.com/cenkalti/backoff/v4"
)

func Load(op func() error) error {
	return backoff.Retry(op, backoff.WithMaxRetries(backoff.NewConstantBackOff(time.Second), 3)) // want `nojitter/fixed`
}
