// A transaction is retried after a fixed wait.
package app

import (
	"context"
	"database/sql"
	"time"
)

func Transact(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) (err error) {
	for range 3 {
		var tx *sql.Tx
		if tx, err = db.BeginTx(ctx, nil); err != nil {
			return err
		}
		if err = work(tx); err == nil {
			return tx.Commit()
		}
		tx.Rollback()
		time.Sleep(100 * time.Millisecond) // want `nojitter/fixed`
	}
	return err
}
