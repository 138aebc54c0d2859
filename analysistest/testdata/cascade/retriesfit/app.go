// The schedule fits.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for i := range 3 {
		if _, err = backend.Get(ctx, "https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(100 * time.Millisecond << i)
	}
	return err
}
