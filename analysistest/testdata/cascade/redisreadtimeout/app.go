// go-redis keeps to its ReadTimeout whatever the context says, so that one can fire.
package app

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Check() error {
	client := redis.NewClient(&redis.Options{ReadTimeout: 30 * time.Second})
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	return client.Ping(ctx).Err()
}
