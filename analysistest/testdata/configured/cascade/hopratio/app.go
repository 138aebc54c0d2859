// hop-ratio lowers the budget to a half.
package app

import (
	"context"
	"net/http"
	"time"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 6*time.Second) // want `60%.*cascade/hop`
	defer cancel()
	backend.Get(ctx, "https://api.example/orders")
}
