// An equal timeout can never fire first.
package app

import (
	"context"
	"database/sql"
	"time"
)

const budget = 5 * time.Second

func load(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, budget) // want `cascade/exceeds`
	defer cancel()
	db.ExecContext(ctx, "ANALYZE")
}

func Handle(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	load(ctx, db)
}
