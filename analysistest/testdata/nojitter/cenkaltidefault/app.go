// The exponential policy has jitter by default.
package app

import "github.com/cenkalti/backoff/v4"

func Load(op func() (int, error)) (int, error) {
	return backoff.RetryWithData(op, backoff.NewExponentialBackOff())
}
