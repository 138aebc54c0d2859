// A few slow attempts are a retry, whatever the function is called.
package app

import (
	"database/sql"
	"time"
)

func WaitReady(db *sql.DB) (err error) {
	for range 5 {
		if err = db.Ping(); err == nil {
			return nil
		}
		time.Sleep(2 * time.Second) // want `nojitter/fixed`
	}
	return err
}
