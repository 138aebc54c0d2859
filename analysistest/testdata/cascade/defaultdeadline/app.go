// A helper sets a deadline only where there is none.
package app

import (
	"context"
	"database/sql"
	"time"
)

func ensure(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if _, ok := ctx.Deadline(); ok {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

func store(ctx context.Context, db *sql.DB) error {
	ctx, cancel := ensure(ctx, 5*time.Second)
	defer cancel()
	return db.PingContext(ctx)
}

func Save(ctx context.Context, db *sql.DB) error {
	ctx, cancel := ensure(ctx, 4*time.Second)
	defer cancel()
	return store(ctx, db)
}
