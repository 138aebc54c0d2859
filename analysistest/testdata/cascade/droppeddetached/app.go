// WithoutCancel with no timeout of its own.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Save(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	db.ExecContext(context.WithoutCancel(ctx), "DELETE FROM carts") // want `cascade/dropped`
}
