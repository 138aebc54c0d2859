// A constant policy drives a home-made loop.
package app

import (
	"time"

	"github.com/cenkalti/backoff/v5"

	"cases/stub/backend"
)

func Load() (err error) {
	policy := backoff.NewConstantBackOff(time.Second)
	for range 3 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(policy.NextBackOff()) // want `nojitter/fixed`
	}
	return err
}
