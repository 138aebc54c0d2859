// Polling until a state changes is no retry.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Await(ctx context.Context) error {
	for {
		state, err := backend.Get(ctx, "https://api.example/orders")
		if err != nil {
			return err
		}
		if string(state) == "done" {
			return nil
		}
		time.Sleep(2 * time.Second)
	}
}
