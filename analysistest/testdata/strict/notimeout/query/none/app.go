// SQL calls with no deadline.
package app

import (
	"context"
	"database/sql"
)

func Purge(db *sql.DB) {
	db.Exec("DELETE FROM carts")                      // want `notimeout/query`
	db.QueryContext(context.Background(), "SELECT 1") // want `notimeout/query`
}
