// Shutdown takes a fresh context after the old one has ended.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Run(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	<-ctx.Done()
	grace, stop := context.WithTimeout(context.Background(), 30*time.Second)
	defer stop()
	db.ExecContext(grace, "UPDATE nodes SET up = false")
}
