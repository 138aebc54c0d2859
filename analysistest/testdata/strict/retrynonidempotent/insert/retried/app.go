// An INSERT is retried outside a transaction.
package app

import (
	"context"
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Add(ctx context.Context, db *sql.DB) error {
	return retry.Do(func() error { // want `retrynonidempotent/insert`
		_, err := db.ExecContext(ctx, "insert into orders (sku) values ($1)", "a")
		return err
	})
}
