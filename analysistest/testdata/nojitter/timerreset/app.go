// One timer is reset for each wait.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Open(ctx context.Context, db *sql.DB) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for delay := 100 * time.Millisecond; ; delay = min(2*delay, time.Minute) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-timer.C:
		}
		if db.PingContext(ctx) == nil {
			return nil
		}
		timer.Reset(delay) // want `nojitter/fixed`
	}
}
