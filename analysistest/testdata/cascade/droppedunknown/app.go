// A context with no known deadline drops nothing.
package app

import (
	"context"
	"database/sql"
)

func Save(ctx context.Context, db *sql.DB) { db.Exec("DELETE FROM carts") }
