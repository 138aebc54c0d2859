// The calls run side by side.
package app

import (
	"context"
	"sync"
	"time"

	"cases/stub/backend"
)

func Handle(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 1500*time.Millisecond)
	defer cancel()
	var wg sync.WaitGroup
	wg.Go(func() { backend.Get(ctx, "https://api.example/orders"+"/user") })
	wg.Go(func() { backend.Get(ctx, "https://api.example/orders"+"/cart") })
	wg.Wait()
}
