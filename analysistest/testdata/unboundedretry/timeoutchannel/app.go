// A timer made before the loop ends it.
package app

import (
	"database/sql"
	"errors"
	"time"
)

func Await(db *sql.DB) error {
	limit := time.After(time.Minute)
	for db.Ping() != nil {
		select {
		case <-limit:
			return errors.New("no database")
		case <-time.After(time.Second):
		}
	}
	return nil
}
