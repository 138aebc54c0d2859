// The cache in another package tests the age itself.
package app

import (
	"context"
	"log"

	"cases/silentfallback/expiringcache/cache"
	"cases/stub/backend"
)

var prices cache.Cache

func Price(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err == nil {
		prices.Put(body)
		return body, nil
	}
	log.Print(err)
	if old, ok := prices.Get(); ok {
		return old, nil
	}
	return nil, err
}
