// A SQL call with a deadline.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Purge(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	db.ExecContext(ctx, "DELETE FROM carts")
}
