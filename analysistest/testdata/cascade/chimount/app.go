// A mounted router inherits the timeout.
package app

import (
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"cases/cascade/chimount/admin"
)

func Routes() http.Handler {
	router := chi.NewRouter()
	router.Use(middleware.Timeout(5 * time.Second)) // want `cascade/exceeds`
	router.Mount("/admin", admin.Routes())
	return router
}
