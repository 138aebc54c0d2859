// The write's error is returned.
package app

import (
	"context"
	"database/sql"
)

func Save(ctx context.Context, db *sql.DB) error {
	_, err := db.ExecContext(ctx, "UPDATE carts SET paid = true")
	return err
}
