// All that is too long for one context is one finding.
package app

import (
	"context"
	"net/http"
	"time"
)

func get(ctx context.Context, url string) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	http.DefaultClient.Do(request)
}

func load(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second) // want `cascade/exceeds`
	defer cancel()
	get(ctx, "https://state.example/load")
}

func store(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	get(ctx, "https://state.example/store")
}

func Sync() {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	load(ctx)
	store(ctx)
}
