// A shorter timeout of its own covers the call.
package app

import (
	"context"
	"net"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func load(ctx context.Context) {
	client.Get("https://api.example/orders")
	net.DialTimeout("tcp", "db:5432", time.Second)
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	load(ctx)
}
