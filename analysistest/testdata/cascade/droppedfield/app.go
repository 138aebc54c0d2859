// A method uses the context in its field, not its parameter.
package app

import (
	"context"
	"database/sql"
	"time"
)

type store struct {
	ctx context.Context
	db  *sql.DB
}

func (s store) purge(context.Context) {
	s.db.ExecContext(s.ctx, "DELETE FROM carts")
}

func Purge(db *sql.DB) {
	s := store{context.Background(), db} // want `cascade/dropped`
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	s.purge(ctx)
}
