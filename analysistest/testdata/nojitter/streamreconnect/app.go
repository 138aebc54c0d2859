// A stream is opened again after it breaks.
package app

import (
	"context"
	"log"
	"time"

	"cases/stub/stockpb"
)

func follow(ctx context.Context, c stockpb.StockClient) error {
	stream, err := c.Watch(ctx, &stockpb.Item{})
	for err == nil {
		_, err = stream.Recv()
	}
	return err
}

func Follow(ctx context.Context, c stockpb.StockClient) {
	for {
		log.Print(follow(ctx, c))
		select {
		case <-ctx.Done():
			return
		case <-time.After(3 * time.Second): // want `nojitter/fixed`
		}
	}
}
