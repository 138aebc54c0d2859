// A failed check passes the request on with no mark of the failure.
package app

import (
	"context"
	"database/sql"
	"net/http"
)

type identity struct{}

func Authenticate(db *sql.DB, r *http.Request) (user string, err error) {
	err = db.QueryRowContext(r.Context(), "SELECT owner FROM tokens WHERE token = ?", r.Header.Get("Authorization")).Scan(&user)
	return user, err
}

func Identify(db *sql.DB, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, err := Authenticate(db, r)
		if err != nil {
			next.ServeHTTP(w, r) // want `failopen/handler`
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), identity{}, user)))
	})
}
