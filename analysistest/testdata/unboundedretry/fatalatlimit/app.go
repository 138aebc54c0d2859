// log.Fatal ends the retries.
package app

import (
	"database/sql"
	"log"

	"cases/stub/backend"
)

func Await(db *sql.DB) {
	for attempt := 0; db.Ping() != nil; attempt++ {
		if attempt == 10 {
			log.Fatal("no database")
		}
		backend.Pause()
	}
}
