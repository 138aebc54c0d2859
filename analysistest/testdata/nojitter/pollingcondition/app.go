// A helper polls a condition, which makes an error of a good answer that is not the one awaited.
package app

import (
	"context"
	"errors"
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
		case <-time.After(time.Second):
		}
	}
}

func AwaitShipped(ctx context.Context) error {
	return until(time.Minute, func() error {
		state, err := backend.Get(ctx, "https://api.example/orders/1/state")
		if err != nil {
			return err
		}
		if string(state) != "shipped" {
			return errors.New("still in the warehouse")
		}
		return nil
	})
}
