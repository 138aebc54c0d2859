// An atomic pointer keeps the last value.
package app

import (
	"context"
	"log"
	"sync/atomic"

	"cases/stub/backend"
)

var last atomic.Pointer[[]byte]

func Rates(ctx context.Context) ([]byte, error) {
	body, err := backend.Get(ctx, "https://api.example/orders")
	if err == nil {
		last.Store(&body)
		return body, nil
	}
	log.Print(err)
	return *last.Load(), nil // want `silentfallback/stale`
}
