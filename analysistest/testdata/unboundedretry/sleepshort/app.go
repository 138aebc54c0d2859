// The waits total under 100ms.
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
		time.Sleep(10 * time.Millisecond)
	}
	return err
}
