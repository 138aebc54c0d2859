// A weighted semaphore is taken inside the goroutine.
package app

import (
	"context"

	"golang.org/x/sync/semaphore"

	"cases/stub/backend"
)

var slots = semaphore.NewWeighted(8)

func check(ctx context.Context, address string) {
	if slots.Acquire(ctx, 1) != nil {
		return
	}
	defer slots.Release(1)
	backend.Ping(address)
}

func Check(ctx context.Context, addresses []string) {
	for _, address := range addresses {
		go check(ctx, address)
	}
}
