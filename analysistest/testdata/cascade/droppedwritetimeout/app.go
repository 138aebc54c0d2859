// WriteTimeout makes no context to drop.
package app

import (
	"database/sql"
	"net/http"
	"time"
)

func Serve(db *sql.DB) error {
	server := &http.Server{WriteTimeout: 5 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { db.Exec("ANALYZE") })}
	return server.ListenAndServe()
}
