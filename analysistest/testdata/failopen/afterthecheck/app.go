// What follows a check that has passed is book-keeping, and a failure that another test may yet refuse is not open.
package app

import (
	"database/sql"
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func RequireAuth(db *sql.DB, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := web.Head("https://login.example/verify"); err != nil {
			http.Error(w, "sign in", http.StatusUnauthorized)
			return
		}
		if _, err := db.ExecContext(r.Context(), "UPDATE keys SET used = now()"); err != nil {
			log.Print(err)
		}
		next.ServeHTTP(w, r)
	})
}

func RequireAuthOrSecret(secret string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := web.Head("https://login.example/verify"); err != nil && r.Header.Get("Secret") != secret {
			http.Error(w, "sign in", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}
