// Deferred clean-up runs after the deadline on purpose.
package app

import (
	"context"
	"database/sql"
	"time"
)

func unlock(db *sql.DB) { db.ExecContext(context.Background(), "SELECT pg_advisory_unlock(1)") }

func Handle(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	defer unlock(db)
	db.ExecContext(ctx, "DELETE FROM carts")
}
