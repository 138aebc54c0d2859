// The outer loop goes from node to node by number.
package app

import (
	"cases/stub/backend"
	"database/sql"
	"fmt"
	"log"
)

func ping(db *sql.DB, node string) (err error) {
	for range 3 {
		if _, err = db.Exec("SELECT 1"); err == nil {
			break
		}
		log.Print(node, err)
		backend.Pause()
	}
	return err
}

func AnyHealthy(db *sql.DB, nodes int) bool {
	for i := range nodes {
		if ping(db, fmt.Sprintf("node-%d", i)) == nil {
			return true
		}
	}
	return false
}
