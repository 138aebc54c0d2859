// Outgoing metadata adds no deadline.
package main

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"cases/stub/stockpb"
)

func main() {
	conn, _ := grpc.NewClient("stock:443") // want `notimeout/grpc`
	ctx := metadata.AppendToOutgoingContext(context.Background(), "tenant", "a")
	stockpb.NewStockClient(conn).Count(ctx, &stockpb.Item{})
}
