// Both deadlines are read from one variable.
package app

import (
	"context"
	"database/sql"
	"time"
)

var limit = 5 * time.Second

func inspect(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return db.PingContext(ctx)
}

func List(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return inspect(ctx, db)
}
