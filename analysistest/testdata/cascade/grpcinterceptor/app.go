// An interceptor's timeout outlasts the caller's.
package main

import (
	"context"
	"log"
	"time"

	"google.golang.org/grpc"

	"cases/stub/stockpb"
)

func limit(ctx context.Context, method string, req, reply any, cc *grpc.ClientConn, invoke grpc.UnaryInvoker, opts ...grpc.CallOption) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second) // want `cascade/exceeds`
	defer cancel()
	return invoke(ctx, method, req, reply, cc, opts...)
}

func main() {
	conn, err := grpc.NewClient("stock:443", grpc.WithUnaryInterceptor(limit))
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	stockpb.NewStockClient(conn).Count(ctx, &stockpb.Item{})
}
