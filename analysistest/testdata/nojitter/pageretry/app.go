// A page is tried again when it fails.
package app

import (
	"context"
	"strconv"
	"time"

	"cases/stub/backend"
)

func All(ctx context.Context) error {
	for page := 1; page < 100; {
		if _, err := backend.Get(ctx, "https://api.example/orders"+"?page="+strconv.Itoa(page)); err != nil {
			time.Sleep(time.Second) // want `nojitter/fixed`
			continue
		}
		page++
	}
	return nil
}
