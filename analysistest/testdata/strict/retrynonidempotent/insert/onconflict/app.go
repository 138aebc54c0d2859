// ON CONFLICT makes the repeat harmless.
package app

import (
	"context"
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Add(ctx context.Context, db *sql.DB) error {
	return retry.Do(func() error {
		_, err := db.ExecContext(ctx, "INSERT INTO orders (id) VALUES (1) ON CONFLICT DO NOTHING")
		return err
	})
}
