// retry-go has jitter by default.
package app

import "github.com/avast/retry-go/v4"

func Load(op func() error) error { return retry.Do(op, retry.Attempts(4)) }
