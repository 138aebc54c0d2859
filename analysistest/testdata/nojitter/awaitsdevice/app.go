// A wait, under a deadline, for something to appear.
package app

import (
	"context"
	"time"
)

func WaitForDevice(ctx context.Context, open func() error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	ticker := time.NewTicker(time.Second)
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
			if open() == nil {
				return nil
			}
		}
	}
}
