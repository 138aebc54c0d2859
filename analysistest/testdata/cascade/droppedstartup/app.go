// A deadline for connecting does not govern the handlers that main registers.
package main

import (
	"context"
	"database/sql"
	"log"
	"net/http"
	"time"
)

func main() {
	db, err := sql.Open("postgres", "")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	db.PingContext(ctx)
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { db.ExecContext(r.Context(), "ANALYZE") })
	http.ListenAndServe(":8080", nil)
}
