// The schedule just fits, with no wait after the last attempt.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5500*time.Millisecond)
	defer cancel()
	for attempt := 1; ; attempt++ {
		if _, err := backend.Get(ctx, "https://api.example/orders"); err == nil || attempt == 3 {
			return err
		}
		time.Sleep(time.Second)
	}
}
