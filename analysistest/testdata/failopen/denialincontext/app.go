// A failed check puts a 403 in the request, and no user, for a later layer to answer.
package app

import (
	"context"
	"database/sql"
	"net/http"
)

type identity struct{}

type refusal struct{ status int }

func authenticate(db *sql.DB, r *http.Request) (user string, err error) {
	err = db.QueryRowContext(r.Context(), "SELECT owner FROM tokens WHERE token = ?", r.Header.Get("Authorization")).Scan(&user)
	return user, err
}

func Identify(db *sql.DB, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, err := authenticate(db, r)
		if err != nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), identity{}, &refusal{http.StatusForbidden})))
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), identity{}, user)))
	})
}
