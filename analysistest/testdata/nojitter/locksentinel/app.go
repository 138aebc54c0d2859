// Only "held by another" goes round, so the loop takes a lock and retries nothing.
package app

import (
	"context"
	"errors"
	"time"
)

var ErrLockHeld = errors.New("the lock is held")

type Lock interface{ Obtain(context.Context) error }

func Enter(ctx context.Context, lock Lock) error {
	for ctx.Err() == nil {
		err := lock.Obtain(ctx)
		if !errors.Is(err, ErrLockHeld) {
			return err
		}
		time.Sleep(time.Second)
	}
	return ctx.Err()
}
