// A consume loop is no retry.
package app

import (
	"context"
	"time"
)

type Queue interface {
	Receive(context.Context) (string, error)
}

func Drain(ctx context.Context, q Queue, out chan<- string) {
	for ctx.Err() == nil {
		message, err := q.Receive(ctx)
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		out <- message
	}
}
