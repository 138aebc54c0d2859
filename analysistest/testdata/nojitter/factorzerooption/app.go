// An option sets the library's factor to 0.
package app

import "github.com/cenkalti/backoff/v4"

func Load(op func() error) error {
	return backoff.Retry(op, backoff.NewExponentialBackOff(backoff.WithRandomizationFactor(0))) // want `nojitter/ineffective`
}
