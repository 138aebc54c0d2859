// A repository behind an interface starts from TODO.
package app

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

type counter interface{ count(context.Context) }

type remote struct{ stock stockpb.StockClient }

func (r remote) count(context.Context) {
	r.stock.Count(context.TODO(), &stockpb.Item{}) // want `cascade/dropped`
}

func handle(ctx context.Context, c counter) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	c.count(ctx)
}

func Run(ctx context.Context, conn *grpc.ClientConn) {
	handle(ctx, remote{stockpb.NewStockClient(conn)})
}
