// A quick look, again and again, at whether a server has come up is a poll.
package app

import (
	"database/sql"
	"errors"
	"time"
)

func WaitReady(db *sql.DB, limit time.Duration) error {
	for start := time.Now(); time.Since(start) < limit; {
		if db.Ping() == nil {
			return nil
		}
		time.Sleep(200 * time.Millisecond)
	}
	return errors.New("the database did not start")
}
