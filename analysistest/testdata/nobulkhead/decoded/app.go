// A goroutine for each element of a decoded body.
package app

import (
	"encoding/json"
	"net/http"

	"golang.org/x/sync/errgroup"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	var batch struct{ URLs []string }
	json.NewDecoder(r.Body).Decode(&batch)
	group, ctx := errgroup.WithContext(r.Context())
	for i := 0; i < len(batch.URLs); i++ {
		group.Go(func() error { // want `nobulkhead/element`
			_, err := backend.Get(ctx, batch.URLs[i])
			return err
		})
	}
	group.Wait()
}
