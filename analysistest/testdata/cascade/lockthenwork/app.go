// The deadline is for taking a lock, and a helper goes on from there.
package app

import (
	"context"
	"database/sql"
	"time"
)

type Locker interface{ Acquire(context.Context) error }

func begin(db *sql.DB) (*sql.Tx, error) { return db.Begin() }

func Settle(locker Locker, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if err := locker.Acquire(ctx); err != nil {
		return err
	}
	tx, err := begin(db)
	if err != nil {
		return err
	}
	return tx.Commit()
}
