// A loop that reads a stream's next messages is no retry, though it pauses after an error.
package app

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Consume(client *redis.Client) {
	for {
		streams, err := client.XReadGroup(context.Background(), &redis.XReadGroupArgs{Group: "clicks"}).Result()
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		if len(streams) == 0 {
			return
		}
	}
}
