// Each turn tries another statement from an array.
package app

import "database/sql"

var statements = [3]string{"SHOW REPLICA STATUS", "SHOW SLAVE STATUS", "SHOW ALL SLAVES STATUS"}

func Status(db *sql.DB) (rows *sql.Rows, err error) {
	for _, statement := range statements {
		if rows, err = db.Query(statement); err == nil {
			break
		}
	}
	return rows, err
}
