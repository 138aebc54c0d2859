// A library retries only a file operation.
package app

import (
	"os"

	"github.com/avast/retry-go/v4"
)

func Remove(name string) error {
	return retry.Do(func() error { return os.Remove(name) }, retry.DelayType(retry.FixedDelay))
}
