// Several callers of one helper are one finding.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func retry[T any](op func() (T, error)) (value T, err error) {
	for range 3 {
		if value, err = op(); err == nil {
			break
		}
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
	return value, err
}

func Users(ctx context.Context) ([]byte, error) {
	return retry(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders"+"/users") })
}

func Teams(ctx context.Context) ([]byte, error) {
	return retry(func() ([]byte, error) { return backend.Get(ctx, "https://api.example/orders"+"/teams") })
}
