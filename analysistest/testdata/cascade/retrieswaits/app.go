// The waits push the schedule past the deadline.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Load(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for i := range 4 { // want `cascade/retries`
		if _, err = backend.Get(ctx, "https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(2 * time.Second << i)
	}
	return err
}
