// A paced walk through pages is no retry.
package app

import (
	"context"
	"strconv"
	"time"

	"cases/stub/backend"
)

func All(ctx context.Context) error {
	for page := 1; ; page++ {
		body, err := backend.Get(ctx, "https://api.example/orders"+"?page="+strconv.Itoa(page))
		if err != nil || len(body) == 0 {
			return err
		}
		time.Sleep(200 * time.Millisecond)
	}
}
