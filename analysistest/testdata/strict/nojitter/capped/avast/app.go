// MaxDelay clips retry-go's jitter.
package app

import (
	"time"

	"github.com/avast/retry-go/v4"
)

func Load(op func() error) error {
	return retry.Do(op, retry.MaxDelay(time.Second)) // want `nojitter/capped`
}
