// The deadline is for one step, and the next goes back to the context before it.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Migrate(db *sql.DB) error {
	ctx := context.Background()
	ping, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := db.PingContext(ping); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, "CREATE INDEX by_name ON users (name)")
	return err
}
