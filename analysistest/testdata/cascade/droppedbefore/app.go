// The call comes before the deadline is made.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Load(ctx context.Context, db *sql.DB) {
	db.Ping()
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	db.ExecContext(ctx, "ANALYZE")
}
