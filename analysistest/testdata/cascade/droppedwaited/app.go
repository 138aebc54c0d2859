// The goroutine is waited for, so its call is synchronous.
package app

import (
	"context"
	"net/http"
	"sync"
	"time"
)

func load(ctx context.Context) {
	var wg sync.WaitGroup
	wg.Go(func() {
		http.Get("https://api.example/orders") // want `cascade/dropped`
	})
	wg.Wait()
}

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	load(ctx)
}
