// The call is the loop's condition.
package app

import (
	"database/sql"

	"cases/stub/backend"
)

func Await(db *sql.DB) {
	for db.Ping() != nil { // want `unboundedretry/forever`
		backend.Pause()
	}
}
