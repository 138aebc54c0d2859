// Another package keeps the pool, and may have capped it.
package app

import (
	"cases/nobulkhead/poolelsewhere/store"
	"net/http"
)

func Visit(db *store.Store) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { go db.Count() }
}
