// inbound-deadline is an upstream deadline.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 30*time.Second) // want `30s.*10s.*cascade/exceeds`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}
