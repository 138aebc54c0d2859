// The deadline was for an earlier step, and has been cancelled.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Start(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	db.PingContext(ctx)
	cancel()
	db.Exec("ANALYZE")
}
