// time.Sleep cannot be cancelled.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) (err error) {
	for range 3 {
		if _, err = backend.Get(ctx, "https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second) // want `unboundedretry/sleep`
	}
	return err
}
