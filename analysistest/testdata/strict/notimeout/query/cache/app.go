// A cache client with its timeouts turned off.
package app

import (
	"context"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{ReadTimeout: -1})

func Touch() error {
	return cache.Incr(context.Background(), "hits").Err() // want `notimeout/query`
}
