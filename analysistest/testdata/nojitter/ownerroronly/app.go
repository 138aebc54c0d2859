// A database never returns the program's own error, so a loop that goes round on that alone waits for a state.
package app

import (
	"database/sql"
	"errors"
	"time"
)

type pending struct{}

func (pending) Error() string { return "pending" }

func isRetry(err error) bool { return errors.As(err, new(pending)) }

func claim(db *sql.DB) error {
	var done bool
	if err := db.QueryRow("SELECT done FROM claims").Scan(&done); err != nil {
		return err
	}
	if !done {
		return pending{}
	}
	return nil
}

func Claim(db *sql.DB) error {
	for range 8 {
		if err := claim(db); !isRetry(err) {
			return err
		}
		time.Sleep(time.Second)
	}
	return nil
}
