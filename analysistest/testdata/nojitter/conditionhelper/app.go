// A polling helper whose condition is only that the call succeeds is a retry.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func until(limit time.Duration, holds func() error) error {
	expired := time.After(limit)
	for {
		err := holds()
		if err == nil {
			return nil
		}
		select {
		case <-expired:
			return err
		case <-time.After(time.Second): // want `nojitter/fixed`
		}
	}
}

func Load(ctx context.Context) error {
	return until(time.Minute, func() error {
		_, err := backend.Get(ctx, "https://api.example/orders/1/state")
		return err
	})
}
