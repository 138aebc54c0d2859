// The database pool caps its connections.
package app

import "database/sql"

func Purge(ids []string) error {
	db, err := sql.Open("postgres", "")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(8)
	for _, id := range ids {
		go db.Exec("DELETE FROM carts WHERE id = $1", id)
	}
	return nil
}
