// A cache client with a timeout of its own.
package app

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{ReadTimeout: time.Second})

func Touch() error { return cache.Incr(context.Background(), "hits").Err() }
