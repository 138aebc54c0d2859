// Taking a remote lock is no retry.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Lock(ctx context.Context, db *sql.DB) error {
	for {
		var taken bool
		if err := db.QueryRowContext(ctx, "SELECT pg_try_advisory_lock(1)").Scan(&taken); err != nil {
			return err
		}
		if taken {
			return nil
		}
		time.Sleep(time.Second)
	}
}
