// A goroutine for each row.
package app

import (
	"database/sql"

	"cases/stub/backend"
)

func Notify(rows *sql.Rows) {
	for rows.Next() {
		var address string
		rows.Scan(&address)
		go backend.Ping(address) // want `nobulkhead/element`
	}
}
