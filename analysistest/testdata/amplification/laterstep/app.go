// The second look comes after other work, and is no second try.
package app

import (
	"cases/stub/backend"
	"database/sql"
)

func look(url string) (err error) {
	for range 3 {
		if err = backend.Ping(url); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}

func Serve(db *sql.DB, url string) error {
	if look(url) == nil {
		return nil
	}
	if _, err := db.Exec("CALL fill_cache()"); err != nil {
		return err
	}
	return look(url)
}
