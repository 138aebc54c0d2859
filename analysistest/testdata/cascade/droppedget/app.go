// http.Get leaves the deadline behind.
package app

import (
	"context"
	"net/http"
	"time"
)

func load(ctx context.Context) {
	http.Get("https://api.example/orders") // want `cascade/dropped`
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	load(ctx)
}
