// FixedDelay drops retry-go's jitter.
package app

import (
	"time"

	"github.com/avast/retry-go/v4"
)

func Load(op func() error) error {
	return retry.Do(op, retry.Delay(time.Second), retry.DelayType(retry.FixedDelay)) // want `nojitter/fixed`
}
