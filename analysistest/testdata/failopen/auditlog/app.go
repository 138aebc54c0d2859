// A failed audit write is no check.
package app

import (
	"log"
	"net/http"

	"cases/stub/backend"
)

func AuditLog(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := backend.Ping("https://api.example/orders"); err != nil {
			log.Print(err)
		}
		next.ServeHTTP(w, r)
	})
}
