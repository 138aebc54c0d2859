// Each attempt has a deadline of its own, and nothing is above them.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) (err error) {
	for range 5 {
		attempt, cancel := context.WithTimeout(ctx, 2*time.Second)
		_, err = backend.Get(attempt, "https://api.example/orders")
		cancel()
		if err == nil {
			break
		}
		time.Sleep(3 * time.Second)
	}
	return err
}
