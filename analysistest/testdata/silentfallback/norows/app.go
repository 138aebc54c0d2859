// Not-found is an expected answer.
package app

import (
	"context"
	"database/sql"
	"errors"
)

func Name(ctx context.Context, db *sql.DB) (name string, err error) {
	err = db.QueryRowContext(ctx, "SELECT name FROM users").Scan(&name)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return name, err
}
