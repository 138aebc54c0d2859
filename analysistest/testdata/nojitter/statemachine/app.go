// A field holds the wait, and success resets it.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

type Link struct{ wait time.Duration }

func (l *Link) failed() time.Duration {
	l.wait = min(max(2*l.wait, time.Second), time.Minute)
	return l.wait
}

func (l *Link) Open(ctx context.Context) error {
	for {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			l.wait = 0
			return nil
		}
		if err := sleep(ctx, l.failed()); err != nil { // want `nojitter/fixed`
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
