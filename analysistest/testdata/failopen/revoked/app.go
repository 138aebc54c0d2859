// A token counts as not revoked when the lookup fails.
package app

import (
	"context"
	"database/sql"
)

func IsRevoked(ctx context.Context, db *sql.DB, token string) bool {
	var revoked bool
	if err := db.QueryRowContext(ctx, "SELECT revoked FROM tokens WHERE id = $1", token).Scan(&revoked); err != nil {
		return false // want `failopen/allowed`
	}
	return revoked
}
