package redis9

import (
	"context"
	"errors"
	"math/rand"
	"net/http"
	"time"

	"github.com/redis/go-redis/v9"
)

func get(client redis.UniversalClient) error {
	defer client.Close()
	return client.Get(context.Background(), "price").Err()
}

func Default(addr string) error { return get(redis.NewClient(&redis.Options{Addr: addr})) }
func Once(addr string) error    { return get(redis.NewClient(&redis.Options{Addr: addr, MaxRetries: -1})) }
func Twice(addr string) error   { return get(redis.NewClient(&redis.Options{Addr: addr, MaxRetries: 1})) }

func Increment(addr string) error {
	client := redis.NewClient(&redis.Options{Addr: addr})
	defer client.Close()
	return client.Incr(context.Background(), "visits").Err()
}

func AroundDefault(ctx context.Context) (err error) {
	client := redis.NewClient(&redis.Options{})
	for range 3 {
		if err = client.Ping(ctx).Err(); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}

func AroundChosen(ctx context.Context) (err error) {
	client := redis.NewClient(&redis.Options{MaxRetries: 4})
	for range 3 { // want amplification/layers "3 × 5 = 15"
		if _, err = client.Get(ctx, "price").Result(); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}

func Units() {
	redis.NewClient(&redis.Options{ReadTimeout: -1})
	redis.NewClient(&redis.Options{ReadTimeout: 3}) // want notimeout/unit
}

func Missing(ctx context.Context, client *redis.Client) (string, error) {
	price, err := client.Get(ctx, "price").Result()
	if errors.Is(err, redis.Nil) || err == redis.Nil {
		return "", nil
	}
	return price, err
}

func Queued(ctx context.Context, pipe redis.Pipeliner, keys []string) {
	for _, key := range keys {
		go pipe.Del(ctx, key)
	}
}

func Consume(ctx context.Context, handle func([]string)) {
	client := redis.NewClient(&redis.Options{})
	for ctx.Err() == nil {
		job, err := client.BRPop(ctx, time.Minute, "jobs").Result()
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		handle(job)
	}
}

func Lock(ctx context.Context, client *redis.Client) error {
	for range 50 {
		if taken, err := client.SetNX(ctx, "lock", 1, time.Second).Result(); taken || err != nil {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
	return errors.New("busy")
}

func Hidden(ctx context.Context, client redis.Cmdable) (string, error) {
	price, err := client.Get(ctx, "price").Result()
	if err != nil {
		return "", nil // want silentfallback/silent
	}
	return price, nil
}

func Unawaited(client *redis.Client) http.HandlerFunc {
	return func(http.ResponseWriter, *http.Request) { go client.Incr(context.Background(), "hits") }
}
