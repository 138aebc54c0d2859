// A timer that has fired and is not set again does not make the loop spin.
package app

import (
	"cases/stub/backend"
	"context"
	"time"
)

func Refresh(ctx context.Context, url string) {
	timer := time.NewTimer(0)
	for {
		select {
		case <-timer.C:
			if backend.Ping(url) != nil {
				continue
			}
			timer.Reset(time.Minute)
		case <-ctx.Done():
			return
		}
	}
}
