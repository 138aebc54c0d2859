// The environment may replace the longer default.
package main

import (
	"context"
	"os"
	"time"

	"cases/stub/backend"
)

func main() {
	limit := 30 * time.Second
	if d, err := time.ParseDuration(os.Getenv("LIMIT")); err == nil {
		limit = d
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	inner, stop := context.WithTimeout(ctx, limit)
	defer stop()
	backend.Get(inner, "https://api.example/orders")
}
