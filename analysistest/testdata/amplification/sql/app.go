// database/sql's own replay is no layer.
package app

import (
	"database/sql"

	"github.com/avast/retry-go/v4"
)

func Open(db *sql.DB) error { return retry.Do(db.Ping) }
