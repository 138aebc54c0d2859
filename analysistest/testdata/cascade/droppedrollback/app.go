// A rollback on the error path is clean-up.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Save(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, "DELETE FROM carts"); err != nil {
		tx.Rollback()
		return err
	}
	return tx.Commit()
}
