// The hosts that a store lists are asked side by side, and waited for.
package app

import (
	"cases/stub/backend"
	"context"
	"sync"

	"github.com/redis/go-redis/v9"
)

func Survey(ctx context.Context, store *redis.Client) error {
	hosts, err := store.SMembers(ctx, "hosts").Result()
	if err != nil {
		return err
	}
	var wg sync.WaitGroup
	for _, host := range hosts {
		wg.Go(func() { backend.Ping(host) })
	}
	wg.Wait()
	return nil
}
