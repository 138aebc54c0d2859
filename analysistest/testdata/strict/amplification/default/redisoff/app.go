// MaxRetries -1 turns them off.
package app

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{Addr: "cache:6379", MaxRetries: -1})

func Touch(ctx context.Context) error {
	return retry.Do(func() error { return cache.Incr(ctx, "hits").Err() }, retry.Attempts(3))
}
