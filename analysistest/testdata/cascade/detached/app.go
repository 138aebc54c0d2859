// WithoutCancel with a timeout of its own.
package app

import (
	"context"
	"database/sql"
	"time"
)

func audit(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
	defer cancel()
	db.ExecContext(ctx, "INSERT INTO audit DEFAULT VALUES")
}

func Handle(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	audit(ctx, db)
}
