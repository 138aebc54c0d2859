// A failed bookkeeping write after the check is no check.
package app

import (
	"context"
	"database/sql"
	"log"

	"cases/stub/backend"
)

func Authenticate(ctx context.Context, db *sql.DB, user string) error {
	if _, err := backend.Get(ctx, "https://sso.example/verify"); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "UPDATE users SET seen = now()"); err != nil {
		log.Print(err)
	}
	return nil
}
