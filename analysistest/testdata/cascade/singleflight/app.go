// A shared call runs on Background while its caller waits.
package app

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/sync/singleflight"
)

var flights singleflight.Group

func Load(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	db.PingContext(ctx)
	flights.Do("all", func() (any, error) {
		return db.QueryContext(context.Background(), "SELECT 1") // want `cascade/dropped`
	})
}
