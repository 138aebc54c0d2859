// The wait comes from the environment, with no random part.
package app

import (
	"database/sql"
	"os"
	"time"
)

func Await(db *sql.DB) {
	wait, _ := time.ParseDuration(os.Getenv("RETRY_WAIT"))
	for i := 0; i < 5 && db.Ping() != nil; i++ {
		time.Sleep(wait) // want `nojitter/fixed`
	}
}
