// A watch loop spins when the stream cannot be opened.
package app

import (
	"context"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func Follow(ctx context.Context, conn *grpc.ClientConn) {
	c := stockpb.NewStockClient(conn)
	for ctx.Err() == nil { // want `unboundedretry/nowait`
		stream, err := c.Watch(ctx, &stockpb.Item{})
		if err != nil {
			continue
		}
		for err == nil {
			_, err = stream.Recv()
		}
	}
}
