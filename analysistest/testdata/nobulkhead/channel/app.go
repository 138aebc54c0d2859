// A goroutine for each message of a channel.
package app

import (
	"context"

	"cases/stub/backend"
)

func Dispatch(ctx context.Context, jobs <-chan string) {
	for {
		select {
		case <-ctx.Done():
			return
		case job := <-jobs:
			go backend.Ping(job) // want `nobulkhead/element`
		}
	}
}
