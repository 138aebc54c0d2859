// A compare-and-swap on a row is no retry.
package app

import (
	"context"
	"database/sql"
)

func Bump(ctx context.Context, db *sql.DB) error {
	for {
		var version int
		if err := db.QueryRowContext(ctx, "SELECT version FROM t").Scan(&version); err != nil {
			return err
		}
		result, err := db.ExecContext(ctx, "UPDATE t SET version = version + 1 WHERE version = $1", version)
		if err != nil {
			return err
		}
		if n, _ := result.RowsAffected(); n == 1 {
			return nil
		}
	}
}
