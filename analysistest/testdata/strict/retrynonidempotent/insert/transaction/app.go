// The whole transaction is retried.
package app

import (
	"context"
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Add(ctx context.Context, db *sql.DB) error {
	return retry.Do(func() error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "INSERT INTO orders DEFAULT VALUES"); err != nil {
			return err
		}
		return tx.Commit()
	})
}
