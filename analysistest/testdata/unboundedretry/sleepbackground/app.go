// The context is always Background.
package main

import (
	"context"
	"time"

	"cases/stub/backend"
)

func load(ctx context.Context) {
	for range 3 {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
}

func main() { load(context.Background()) }
