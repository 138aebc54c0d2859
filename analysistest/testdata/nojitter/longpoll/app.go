// A long poll that waits after an error consumes, and does not retry.
package app

import (
	"context"
	"time"

	"cases/stub/backend"
)

func Watch(ctx context.Context, out chan<- []byte) {
	for index := "0"; ctx.Err() == nil; {
		body, err := backend.Get(ctx, "https://api.example/orders"+"?after="+index)
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		index = string(body)
		out <- body
	}
}
