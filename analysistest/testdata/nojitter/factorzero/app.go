// The library's factor is set to 0.
package app

import "github.com/cenkalti/backoff/v4"

func Load(op func() error) error {
	policy := backoff.NewExponentialBackOff()
	policy.RandomizationFactor = 0
	return backoff.Retry(op, policy) // want `nojitter/ineffective`
}
