// The goroutine outlives the request.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Handle(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	db.ExecContext(ctx, "DELETE FROM carts")
	go func() { db.Exec("ANALYZE") }()
}
