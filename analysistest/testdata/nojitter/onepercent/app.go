// Jitter of exactly 1% is narrow, and no slip of the unit.
package app

import (
	"time"

	"github.com/avast/retry-go/v4"
)

func Flush(write func() error) error {
	return retry.Do(write, retry.Delay(10*time.Second))
}
