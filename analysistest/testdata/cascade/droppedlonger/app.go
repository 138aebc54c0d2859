// The call's own timeout is longer than the deadline that it drops.
package app

import (
	"context"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: 30 * time.Second}

func load(ctx context.Context) {
	web.Get("https://api.example/orders") // want `cascade/dropped`
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	load(ctx)
}
