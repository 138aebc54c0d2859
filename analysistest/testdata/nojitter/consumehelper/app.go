// A loop that reads on from a cursor and waits each time is no retry, even if its helper waits after an error too.
package app

import (
	"context"
	"database/sql"
	"log"
	"time"
)

func read(ctx context.Context, db *sql.DB, cursor string) (string, bool) {
	rows, err := db.QueryContext(ctx, "SELECT next FROM log WHERE at = $1", cursor)
	if err != nil {
		time.Sleep(time.Second)
		return "start", true
	}
	columns, _ := rows.Columns()
	if len(columns) > 0 {
		return columns[0], true
	}
	return "", false
}

func Consume(ctx context.Context, db *sql.DB, cursor string) {
	for ctx.Err() == nil {
		next, more := read(ctx, db, cursor)
		if !more {
			return
		}
		cursor = next
		log.Print("backoff before the next read")
		time.Sleep(time.Second)
	}
}
