// The loop ranges over a ticker until the call succeeds.
package app

import (
	"database/sql"
	"time"
)

func Await(db *sql.DB) {
	for range time.Tick(2 * time.Second) { // want `nojitter/fixed`
		if db.Ping() == nil {
			return
		}
	}
}
