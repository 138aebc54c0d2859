// A home-made DelayType is random.
package app

import (
	"math/rand/v2"
	"time"

	"github.com/avast/retry-go/v4"
)

func Load(op func() error) error {
	return retry.Do(op, retry.DelayType(func(n uint, _ error, _ *retry.Config) time.Duration { return rand.N(time.Second << n) }))
}
