// The write's error is only logged.
package app

import (
	"context"
	"database/sql"
	"log"
)

func Save(ctx context.Context, db *sql.DB) error {
	if _, err := db.ExecContext(ctx, "UPDATE carts SET paid = true"); err != nil {
		log.Print(err)
	}
	return nil // want `silentfallback/lostwrite`
}
