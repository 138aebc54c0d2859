// A query with no context under a router's timeout.
package app

import (
	"database/sql"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

func Routes(db *sql.DB) http.Handler {
	router := chi.NewRouter()
	router.Use(middleware.Timeout(2 * time.Second))
	router.Get("/", func(w http.ResponseWriter, r *http.Request) {
		db.QueryRow("SELECT 1").Scan(new(int)) // want `cascade/dropped`
	})
	return router
}
